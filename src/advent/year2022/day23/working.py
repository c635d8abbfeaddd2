"""The elves after each round, with how many moved and the ground between them."""

from collections.abc import Iterator
from itertools import islice

from advent.toolkit.limits import limited
from advent.toolkit.steps import Step
from advent.year2022.day23 import Elf, empty_ground, play_round

FIRST_SIDES = "north", "south", "west", "east"


def each_round(elves: set[Elf]) -> Iterator[Step]:
    """Yield a picture of each round's result."""
    for done in limited(20_000, "the elves are followed for at most 20,000 rounds"):
        before, elves = elves, play_round(elves, done)
        yield Step(
            f"After round {done + 1}, with {FIRST_SIDES[done % 4]} first",
            {"moved": len(elves - before), "empty ground": empty_ground(elves)},
            points={"stayed": elves & before, "moved": elves - before},
        )


def show_part1(elves: set[Elf], *, rounds: int) -> Iterator[Step]:
    """Yield the start, and then the rounds that part one plays."""
    values = {"empty ground": empty_ground(elves)}
    yield Step("At the start", values, points={"elf": elves})
    yield from islice(each_round(elves), rounds)


def show_part2(elves: set[Elf]) -> Iterator[Step]:
    """Yield every round, up to the first in which nobody moves."""
    for step in each_round(elves):
        yield step
        if not step.values["moved"]:
            return
