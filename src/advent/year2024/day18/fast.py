"""Merge the fallen bytes into chains, until one chain separates the corners.

The corners are cut off from each other exactly when a chain of bytes, joined along
sides or at corners, links the left or bottom edge to the top or right edge. The chains
are kept in a union-find structure, with one extra item for each of the two pairs of
edges. A byte on the start or the exit touches both pairs.

**Cost.** At most ten merges a byte, each in nearly constant time.
"""

from advent.toolkit.disjoint_sets import DisjointSets
from advent.toolkit.errors import InputError
from advent.toolkit.grid import AROUND
from advent.year2024.day18 import Cell


def part2(falls: list[Cell], *, size: int = 71) -> str:
    """Return the place of the byte that completes a barrier between the corners."""
    lower_left, upper_right = len(falls), len(falls) + 1
    chains = DisjointSets(len(falls) + 2)
    landed: dict[Cell, int] = {}
    for index, (x, y) in enumerate(falls):
        if x == 0 or y == size - 1:
            chains.join(index, lower_left)
        if y == 0 or x == size - 1:
            chains.join(index, upper_right)
        for dx, dy in AROUND:
            if (other := landed.get((x + dx, y + dy))) is not None:
                chains.join(index, other)
        landed[x, y] = index
        if chains.leader(lower_left) == chains.leader(upper_right):
            return f"{x},{y}"
    raise InputError("the exit can still be reached after the last byte")
