"""Keep the one aunt of whom nothing known contradicts the readings.

Each aunt is a dictionary of the counts that are remembered, and only those are tested.
Part one tests them all for equality. Part two looks up a strict inequality for four of
the ten things, and keeps equality for the others.

**Input.** The readings come from the puzzle's text, and are the same for everyone. An
aunt may list any of the ten things, once each. A part is refused unless exactly one
aunt fits.

**Cost.** One comparison at most for each remembered count.
"""

from collections.abc import Callable
from operator import eq, gt, lt

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Aunt = dict[str, int]

READINGS = {
    "akitas": 0,
    "cars": 2,
    "cats": 7,
    "children": 3,
    "goldfish": 5,
    "perfumes": 1,
    "pomeranians": 3,
    "samoyeds": 2,
    "trees": 3,
    "vizslas": 0,
}

RANGES = {"cats": gt, "trees": gt, "goldfish": lt, "pomeranians": lt}


def parse(text: str) -> dict[int, Aunt]:
    """Return what is remembered of each aunt, by her number."""
    aunts: dict[int, Aunt] = {}
    for line in read_lines(text):
        number, listed = line.match(
            r"Sue (\d+): (\w+: \d+(?:, \w+: \d+)*)", "'Sue 1: cats: 4, cars: 0'"
        )
        facts = [fact.split(": ") for fact in listed.split(", ")]
        aunt = {thing: int(count) for thing, count in facts}
        if len(aunt) < len(facts) or not aunt.keys() <= READINGS.keys():
            raise line.error("things that have a reading, each at most once")
        if int(number) in aunts:
            raise line.error("a number that no other aunt has")
        aunts[int(number)] = aunt
    return aunts


def fits_exactly(aunt: Aunt) -> bool:
    """Return whether every known count equals its reading."""
    return aunt.items() <= READINGS.items()


def fits_ranges(aunt: Aunt) -> bool:
    """Return whether every known count is in its range, or else equals its reading."""
    return all(
        RANGES.get(thing, eq)(count, READINGS[thing]) for thing, count in aunt.items()
    )


def identify(aunts: dict[int, Aunt], fits: Callable[[Aunt], bool]) -> int:
    """Return the number of the only aunt who fits."""
    found = [number for number, aunt in aunts.items() if fits(aunt)]
    if not found:
        raise InputError("no aunt fits the readings (is this all of the input?)")
    if len(found) > 1:
        raise InputError(f"aunts {found[0]} and {found[1]} both fit the readings")
    return found[0]


def part1(aunts: dict[int, Aunt]) -> int:
    """Return the aunt who fits when every reading is exact."""
    return identify(aunts, fits_exactly)


def part2(aunts: dict[int, Aunt]) -> int:
    """Return the aunt who fits when four of the readings are bounds."""
    return identify(aunts, fits_ranges)
