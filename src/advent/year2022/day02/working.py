"""Each round's two shapes, and the points that they earn."""

from collections.abc import Iterable, Iterator

from advent.toolkit.steps import Step
from advent.year2022.day02 import outcome, reply, score

SHAPES = "rock", "paper", "scissors"
RESULTS = "loss", "draw", "win"


def show_rounds(played: Iterable[tuple[int, int]]) -> Iterator[Step]:
    """Yield a row for each pair of shapes, with the running total."""
    total = 0
    for number, (theirs, mine) in enumerate(played, 1):
        total += (points := score(theirs, mine))
        title = f"Round {number}: your {SHAPES[mine]} against {SHAPES[theirs]}"
        result = RESULTS[outcome(theirs, mine)]
        yield Step(title, {"outcome": result, "score": points, "total": total})


def show_part1(rounds: list[tuple[int, int]]) -> Iterator[Step]:
    """Yield the rounds as they are written."""
    return show_rounds(rounds)


def show_part2(rounds: list[tuple[int, int]]) -> Iterator[Step]:
    """Yield the rounds with the shapes that bring the wanted outcomes."""
    return show_rounds((theirs, reply(theirs, wanted)) for theirs, wanted in rounds)
