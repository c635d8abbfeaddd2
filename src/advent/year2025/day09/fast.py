r"""Sweep down a compressed floor, and test each rectangle at its lower red corner.

A cell is coloured if the loop runs through it or has a nonzero winding number around
it. The rows are made one at a time, and each column remembers where its unbroken run of
coloured cells began. A running maximum of those, outwards from a red tile, says how far
up a rectangle of each width can reach. A loop that winds round some tiles twice is
refused, since its inside would be ambiguous.

**Cost.** $O(n^2)$ time and $O(n)$ memory for $n$ red tiles, on a floor of any size.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.year2025.day09 import Tile, compress

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Edge = tuple[int, int, int]  # left column, right column, 1 if upward and otherwise -1


class Tiles(NamedTuple):
    """The columns and the rows of the red tiles, in input order."""

    xs: Numbers
    ys: Numbers


def as_arrays(tiles: list[Tile]) -> Tiles:
    """Return the columns in one array, and the rows in another."""
    return Tiles(*np.array(tiles, dtype=np.int64).T.copy())


def areas(tiles: Tiles, index: int, others: slice | Numbers) -> Numbers:
    """Return the sizes of the rectangles between one tile and some others."""
    xs, ys = tiles
    widths: Numbers = abs(xs[others] - xs[index]) + 1
    heights: Numbers = abs(ys[others] - ys[index]) + 1
    return widths * heights


def part1(red: list[Tile]) -> int:
    """Return the size of the largest rectangle with two opposite red corners."""
    tiles = as_arrays(red)
    return max(int(areas(tiles, i, slice(i)).max()) for i in range(1, len(tiles.xs)))


def edges_by_row(tiles: Tiles) -> tuple[dict[int, list[Edge]], dict[int, list[Edge]]]:
    """Return the loop's edges, listed under their top rows and their bottom rows."""
    starting: dict[int, list[Edge]] = defaultdict(list)
    ending: dict[int, list[Edge]] = defaultdict(list)
    corners = list(zip(tiles.xs.tolist(), tiles.ys.tolist(), strict=True))
    for index, (x1, y1) in enumerate(corners):
        x0, y0 = corners[index - 1]
        edge = min(x0, x1), max(x0, x1), 1 if y1 < y0 else -1
        starting[min(y0, y1)].append(edge)
        ending[max(y0, y1)].append(edge)
    return starting, ending


def trace(tiles: Tiles) -> Iterator[tuple[Flags, Numbers]]:
    """Yield, row by row, the cells that the loop runs through and winding numbers."""
    starting, ending = edges_by_row(tiles)
    edges_here, crossings = np.zeros((2, tiles.xs.max() + 1), dtype=np.int64)
    for y in range(tiles.ys.max() + 1):
        for left, right, direction in starting[y]:
            edges_here[left : right + 1] += 1
            crossings[left] += direction
        on_loop = edges_here > 0
        for left, right, direction in ending[y]:
            edges_here[left : right + 1] -= 1
            crossings[left] -= direction
        yield on_loop, crossings.cumsum()


def bare_rows(tiles: Tiles) -> Iterator[Flags]:
    """Yield, row by row, which cells are neither on the loop nor inside it."""
    for on_loop, winding in trace(tiles):
        if abs(winding).max() > 1:
            raise InputError(
                "the loop winds round some tiles twice, so has no one inside"
            )
        yield (winding == 0) & ~on_loop


def reach(tops: Numbers, x: int) -> Numbers:
    """Return the highest row that a rectangle from column x to each column can have."""
    leftwards = np.maximum.accumulate(tops[x::-1])
    rightwards = np.maximum.accumulate(tops[x:])
    return np.concatenate([leftwards[:0:-1], rightwards])


def allowed_partners(tiles: Tiles) -> Iterator[tuple[int, Numbers]]:
    """Yield each tile, and those no lower that make an allowed rectangle with it."""
    xs, ys = tiles
    in_row = defaultdict(list)
    for index, y in enumerate(ys.tolist()):
        in_row[y].append(index)
    tops = np.zeros(xs.max() + 1, dtype=np.int64)
    for y, bare in enumerate(bare_rows(tiles)):
        tops[bare] = y + 1
        for index in in_row[y]:
            allowed = (reach(tops, xs[index])[xs] <= ys) & (ys <= y)
            yield index, allowed.nonzero()[0]


def part2(red: list[Tile]) -> int:
    """Return the size of the largest such rectangle that has no bare tile."""
    tiles, small = as_arrays(red), as_arrays(compress(red))
    return max(int(areas(tiles, *pair).max()) for pair in allowed_partners(small))
