r"""Total every square of the grid from a summed-area table.

Let $S_{y,x}$ be the total power of the first $y$ rows and $x$ columns. The square of
side $k$ that follows them has the total

$$
S_{y+k,x+k} - S_{y,x+k} - S_{y+k,x} + S_{y,x},
$$

and NumPy evaluates that for all squares of one size at once. Part one takes $k = 3$.
Part two tries every $k$ up to 300, with no early stop.

**Input.** A serial number of up to six digits. The puzzle doesn't say how to break a
tie: the smallest square wins here, and then the first in reading order.

**Cost.** $O(n^2)$ time for one size and $O(n^3)$ for all, on a grid of side $n$, with
$O(n^2)$ memory.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.parsing import read_line

Grid = NDArray[np.int32]

SIDE = 300


class Square(NamedTuple):
    """A square's total power, its top left cell (counted from 1) and its side."""

    power: int
    x: int
    y: int
    size: int


def parse(text: str) -> int:
    """Return the serial number."""
    [serial] = read_line(text).ints(r"(\d{1,6})", "a serial number of up to six digits")
    return serial


def power_levels(serial: int) -> Grid:
    """Return the grid, with the power of cell (x, y) at `[y - 1, x - 1]`."""
    x = np.arange(1, SIDE + 1, dtype=np.int32)
    y = x[:, np.newaxis]
    rack = x + 10
    product = (rack * y + serial) * rack
    return (product // 100 % 10 - 5).astype(np.int32)


def summed_areas(grid: Grid) -> Grid:
    """Return the table whose entry `[y, x]` is the sum of `grid[:y, :x]`."""
    return np.pad(grid, (1, 0)).cumsum(0, dtype=np.int32).cumsum(1, dtype=np.int32)


def best_square(table: Grid, size: int) -> Square:
    """Return the most powerful square of one size."""
    bands = table[size:] - table[:-size]
    totals = bands[:, size:] - bands[:, :-size]
    row, column = divmod(int(totals.argmax()), totals.shape[1])
    return Square(int(totals[row, column]), column + 1, row + 1, size)


def part1(serial: int) -> str:
    """Return the corner of the most powerful 3 by 3 square."""
    best = best_square(summed_areas(power_levels(serial)), 3)
    return f"{best.x},{best.y}"


def part2(serial: int) -> str:
    """Return the corner and the size of the most powerful square of any size."""
    table = summed_areas(power_levels(serial))
    squares = (best_square(table, size) for size in range(1, SIDE + 1))
    best = max(squares, key=lambda square: square.power)
    return f"{best.x},{best.y},{best.size}"
