"""Keep the rolls in a set, and count each one's neighbours by looking them up.

A roll is accessible if fewer than four of the eight places around it are in the set.
Part two removes all such rolls together, in rounds, until a round finds none.

**Cost.** $O(nr)$ time and $O(n)$ memory, for $n$ rolls and $r$ rounds.
"""

from collections.abc import Iterator

from advent.toolkit.grid import AROUND, Point

CROWDED = 4


def parse(text: str) -> set[Point]:
    """Return the places of the rolls."""
    return {
        (x, y)
        for y, row in enumerate(text.split())
        for x, symbol in enumerate(row)
        if symbol == "@"
    }


def count_neighbours(rolls: set[Point], roll: Point) -> int:
    """Return how many of the eight places around a roll hold another."""
    x, y = roll
    return sum((x + dx, y + dy) in rolls for dx, dy in AROUND)


def accessible(rolls: set[Point]) -> set[Point]:
    """Return the rolls that have few enough neighbours to be reached."""
    return {roll for roll in rolls if count_neighbours(rolls, roll) < CROWDED}


def part1(rolls: set[Point]) -> int:
    """Return the number of rolls that can be reached."""
    return len(accessible(rolls))


def removals(rolls: set[Point]) -> Iterator[set[Point]]:
    """Yield the rolls that go in each round, until none can."""
    while removed := accessible(rolls):
        yield removed
        rolls = rolls - removed


def part2(rolls: set[Point]) -> int:
    """Return the number of rolls that can be removed in the end."""
    return sum(len(removed) for removed in removals(rolls))
