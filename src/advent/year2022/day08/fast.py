"""Sweep each row and column once from each end, in $O(n)$ time for $n$ trees.

A tree is visible from the start of its line if it exceeds the running maximum. Its
viewing distance towards that start comes from a monotonic stack, which holds the
earlier trees that no taller one has followed.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from math import prod

from advent.year2022.day08 import Forest

Sweep = Callable[[Sequence[int]], Sequence[int]]  # gives a value for each tree


def visible_from_start(line: Sequence[int]) -> list[bool]:
    """Return whether each tree can be seen from the start of its line."""
    seen = []
    tallest = -1
    for height in line:
        seen.append(height > tallest)
        if height > tallest:
            tallest = height
    return seen


def from_all_sides(rows: Forest, sweep: Sweep) -> list[tuple[int, ...]]:
    """Return each tree's values to the west, east, north and south, row by row."""
    columns = list(zip(*rows, strict=True))
    west = [sweep(row) for row in rows]
    east = [sweep(row[::-1])[::-1] for row in rows]
    north = zip(*(sweep(column) for column in columns), strict=True)
    south = zip(*(sweep(column[::-1])[::-1] for column in columns), strict=True)
    flattened = [chain(*side) for side in (west, east, north, south)]
    return list(zip(*flattened, strict=True))


def viewing_distances(line: Sequence[int]) -> list[int]:
    """Return how many trees each tree can see, looking towards the line's start."""
    distances = []
    blockers: list[int] = []  # positions, whose heights never rise towards the top
    for position, height in enumerate(line):
        while blockers and line[blockers[-1]] < height:
            blockers.pop()
        distances.append(position - blockers[-1] if blockers else position)
        blockers.append(position)
    return distances


def part1(rows: Forest) -> int:
    """Return the number of trees that can be seen from outside the grid."""
    return sum(map(any, from_all_sides(rows, visible_from_start)))


def part2(rows: Forest) -> int:
    """Return the highest scenic score."""
    return max(map(prod, from_all_sides(rows, viewing_distances)))
