"""Reduce each schematic to five heights, and try every lock with every key.

A key fits a lock when no column's two heights add up to more than 5.

**Cost.** $O(lk)$ for $l$ locks and $k$ keys.
"""

from typing import NamedTuple

Heights = tuple[int, ...]

SPACE = 5  # the rows between the top one and the bottom one


class Schematics(NamedTuple):
    """The heights of the locks' pins and of the keys' teeth."""

    locks: list[Heights]
    keys: list[Heights]


def parse(text: str) -> Schematics:
    """Return the locks, which hang from the top row, and the keys."""
    locks, keys = [], []
    for schematic in text.split("\n\n"):
        columns = zip(*schematic.split(), strict=True)
        heights = tuple(column.count("#") - 1 for column in columns)
        if schematic.startswith("#"):
            locks.append(heights)
        else:
            keys.append(heights)
    return Schematics(locks, keys)


def fits(lock: Heights, key: Heights) -> bool:
    """Return whether a lock and a key overlap in no column."""
    return all(pin + tooth <= SPACE for pin, tooth in zip(lock, key, strict=True))


def part1(schematics: Schematics) -> int:
    """Return the number of pairs of a lock and a key that fit."""
    locks, keys = schematics
    return sum(fits(lock, key) for lock in locks for key in keys)
