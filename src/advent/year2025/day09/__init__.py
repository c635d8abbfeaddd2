r"""Test every rectangle against a compressed floor, with a summed-area table.

Part one is the largest of $(|\Delta x| + 1)(|\Delta y| + 1)$ over all pairs. For part
two, each axis is cut just before and just after every red coordinate, which gives cells
of whole tiles that are all alike. A cell is coloured if the loop runs through it or has
a nonzero winding number around it. Two-dimensional prefix sums then count the bare
cells of any rectangle in four look-ups, and a rectangle is allowed if it has none.

**Input.** From 2 to 2,000 tiles, with coordinates of up to nine digits. Part two needs
each tile in line with the next, and a loop that winds round no point twice, since its
inside would be ambiguous. The loop may have any shape, run either way, and have edges
on adjacent rows or columns.

**Cost.** $O(n^2)$ time and memory for $n$ red tiles, whatever the size of the floor.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_TILES = 2_000

Numbers = NDArray[np.int64]


class Tiles(NamedTuple):
    """The columns and the rows of the red tiles, in input order."""

    xs: Numbers
    ys: Numbers


def parse(text: str) -> Tiles:
    """Return the red tiles."""
    pattern, expected = r"(\d{1,9}),(\d{1,9})", "a tile like '12,5'"
    tiles = [line.ints(pattern, expected) for line in read_lines(text)]
    if not 2 <= len(tiles) <= MAX_TILES:
        raise InputError(f"expected 2 to {MAX_TILES:,} tiles, found {len(tiles):,}")
    return Tiles(*np.array(tiles, dtype=np.int64).T)


def areas(tiles: Tiles) -> Numbers:
    """Return a table of the size of the rectangle between tile i and tile j."""
    widths: Numbers = abs(np.subtract.outer(tiles.xs, tiles.xs)) + 1
    heights: Numbers = abs(np.subtract.outer(tiles.ys, tiles.ys)) + 1
    return widths * heights


def part1(tiles: Tiles) -> int:
    """Return the size of the largest rectangle with two opposite red corners."""
    return int(areas(tiles).max())


def compress(values: Numbers) -> Numbers:
    """Return each value's band: one band for a value, and one for a gap between two."""
    starts = sorted({*values.tolist(), *(values + 1).tolist()})
    return np.searchsorted(starts, values).astype(np.int64)


def trace(tiles: Tiles) -> tuple[NDArray[np.bool_], NDArray[np.int32]]:
    """Return which cells the loop runs through, and how often it winds round each."""
    shape = tiles.ys.max() + 1, tiles.xs.max() + 1
    on_loop = np.zeros(shape, dtype=np.bool_)
    crossings = np.zeros(shape, dtype=np.int32)
    corners = list(zip(tiles.xs.tolist(), tiles.ys.tolist(), strict=True))
    for index, (x1, y1) in enumerate(corners):
        x0, y0 = corners[index - 1]
        if x0 != x1 and y0 != y1:
            raise InputError(
                f"tile {index + 1} shares no row or column with the one before it"
                " on the loop (is this all of the input?)"
            )
        (left, right), (top, bottom) = sorted((x0, x1)), sorted((y0, y1))
        on_loop[top : bottom + 1, left : right + 1] = True
        crossings[top:bottom, left] += 1 if y1 < y0 else -1
    return on_loop, crossings.cumsum(axis=1, dtype=np.int32)


def bare_cells(tiles: Tiles) -> NDArray[np.bool_]:
    """Return which cells are neither on the loop nor inside it."""
    on_loop, winding = trace(tiles)
    if abs(winding).max() > 1:
        raise InputError("the loop winds round some tiles twice, so has no one inside")
    outside: NDArray[np.bool_] = winding == 0
    return outside & ~on_loop


def count_in_rectangles(cells: NDArray[np.bool_], tiles: Tiles) -> NDArray[np.int32]:
    """Return a table of how many cells are set between tile i and tile j."""
    # totals[y, x] counts the cells that are both above row y and left of column x.
    totals = np.pad(cells, (1, 0)).cumsum(0, dtype=np.int32).cumsum(1, dtype=np.int32)
    xs, ys = tiles
    left, right = np.minimum.outer(xs, xs), np.maximum.outer(xs, xs) + 1
    top, bottom = np.minimum.outer(ys, ys), np.maximum.outer(ys, ys) + 1
    to_right: NDArray[np.int32] = totals[bottom, right] - totals[top, right]
    to_left: NDArray[np.int32] = totals[bottom, left] - totals[top, left]
    return to_right - to_left


def part2(tiles: Tiles) -> int:
    """Return the size of the largest such rectangle that has no bare tile."""
    small = Tiles(compress(tiles.xs), compress(tiles.ys))
    allowed = count_in_rectangles(bare_cells(small), small) == 0
    return int(areas(tiles)[allowed].max())
