r"""Run the floor on a square array, with $r$ for the row and $q$ for the column.

Each day adds six shifted slices of the array to count black neighbours. The array gains
a border every day, which is as fast as the pattern can spread.

**Cost.** $O(d (w + d)^2)$ time and $O((w + d)^2)$ memory, for $d$ days and a pattern
that starts $w$ tiles across. It refuses a floor that would end more than 5,000 tiles
across, or whose final area times the number of days would exceed $10^9$.
"""

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.year2020.day24 import STEPS, Route, Tile, black_tiles

Floor = NDArray[np.uint8]  # floor[r, q] is 1 for black and 0 for white


def lay_out(black: set[Tile], days: int) -> Floor:
    """Return the smallest array that holds the tiles, unless it would grow too big."""
    tiles = np.array(list(black), dtype=np.int64)
    q, r = (tiles - tiles.min(axis=0)).T
    height, width = int(r.max()) + 1, int(q.max()) + 1
    rows, columns = height + 2 * days, width + 2 * days
    if max(rows, columns) > 5_000 or rows * columns * days > 10**9:
        raise InputError(f"{days} days on {columns} by {rows} tiles is too much work")
    floor = np.zeros((height, width), dtype=np.uint8)
    floor[r, q] = 1
    return floor


def next_floor(floor: Floor) -> Floor:
    """Return the floor a day later, larger by one tile on every side."""
    padded = np.zeros((floor.shape[0] + 4, floor.shape[1] + 4), dtype=np.uint8)
    padded[2:-2, 2:-2] = floor
    today = padded[1:-1, 1:-1]
    height, width = today.shape
    counts = np.zeros_like(today)
    for dq, dr in STEPS.values():
        counts += padded[1 + dr : 1 + dr + height, 1 + dq : 1 + dq + width]
    tomorrow: Floor = (counts == 2) | ((counts == 1) & today)
    return tomorrow


def part2(routes: list[Route], *, days: int = 100) -> int:
    """Return the number of black tiles after some days."""
    if not (black := black_tiles(routes)):
        return 0
    floor = lay_out(black, days)
    for _ in range(days):
        floor = next_floor(floor)
    return int(np.count_nonzero(floor))
