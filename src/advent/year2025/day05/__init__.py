r"""Compare IDs with the ends of the ranges, and merge the ranges to measure them.

Part one tests each ingredient against every range. Part two sorts the ranges, joins
those that overlap, and adds up their lengths. Both ends of a range are inside it.

**Cost.** $O(rn)$ for part one and $O(r \log r)$ for part two, with $r$ ranges and $n$
ingredients, however wide the ranges are.
"""

from typing import NamedTuple

Range = tuple[int, int]  # the first and the last fresh ID


class Database(NamedTuple):
    """The ranges of fresh IDs, and the IDs of the ingredients in stock."""

    fresh: list[Range]
    stock: list[int]


def parse(text: str) -> Database:
    """Return the ranges and the IDs."""
    ranges, ids = text.split("\n\n")
    ends = [line.split("-") for line in ranges.split()]
    fresh = [(int(first), int(last)) for first, last in ends]
    return Database(fresh, [int(line) for line in ids.split()])


def is_fresh(ingredient: int, ranges: list[Range]) -> bool:
    """Return whether at least one range holds an ID."""
    return any(first <= ingredient <= last for first, last in ranges)


def part1(database: Database) -> int:
    """Return how many of the ingredients in stock are fresh."""
    return sum(is_fresh(ingredient, database.fresh) for ingredient in database.stock)


def merge(ranges: list[Range]) -> list[Range]:
    """Return the same IDs as ranges that are in order and don't overlap."""
    merged: list[Range] = []
    for first, last in sorted(ranges):
        if merged and first <= merged[-1][1]:
            start, end = merged[-1]
            merged[-1] = start, max(end, last)
        else:
            merged.append((first, last))
    return merged


def part2(database: Database) -> int:
    """Return how many different IDs the ranges cover."""
    return sum(last - first + 1 for first, last in merge(database.fresh))
