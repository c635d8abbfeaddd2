r"""Name hexagons by axial coordinates, and run their automaton on a square array.

Tile $(q, r)$ is $q$ steps east and $r$ steps south-east of the origin. A route is a sum
of six possible offsets, and a tile starts black if an odd number of routes end on it.
Each day adds six shifted slices of the array to count black neighbours. A tile is then
black if its count is 2, or if its count is 1 and it was black already. The array gains
a border every day, which is as fast as the pattern can spread.

**Input.** Part one takes routes of any length. Part two refuses a floor whose final
array, multiplied by the number of days, would exceed a billion tiles, or that would
end more than 5,000 tiles across.

**Cost.** Part one is linear. Part two takes $O(d (w + d)^2)$ time and $O((w + d)^2)$
memory, for $d$ days and a pattern that starts $w$ tiles across.
"""

import re

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_SIDE = 5_000
MAX_UPDATES = 10**9

Tile = tuple[int, int]  # (q, r): steps to the east, and steps to the south-east

STEPS = {
    "e": (1, 0),
    "w": (-1, 0),
    "se": (0, 1),
    "nw": (0, -1),
    "ne": (1, -1),
    "sw": (-1, 1),
}

Floor = NDArray[np.uint8]  # floor[r, q] is 1 for black and 0 for white


def walk(route: str) -> Tile:
    """Return the tile at the end of a route from the origin."""
    q = r = 0
    for step in re.findall("[ns]?[ew]", route):
        dq, dr = STEPS[step]
        q, r = q + dq, r + dr
    return q, r


def parse(text: str) -> set[Tile]:
    """Return the tiles that are black once every route has flipped one."""
    black: set[Tile] = set()
    for line in read_lines(text):
        line.match("(?:[ns]?[ew])+", "a run of the steps e, se, sw, w, nw and ne")
        black ^= {walk(line.text)}
    return black


def part1(black: set[Tile]) -> int:
    """Return the number of black tiles."""
    return len(black)


def lay_out(black: set[Tile], days: int) -> Floor:
    """Return the smallest array that holds the tiles, unless it would grow too big."""
    tiles = np.array(list(black), dtype=np.int64)
    q, r = (tiles - tiles.min(axis=0)).T
    height, width = int(r.max()) + 1, int(q.max()) + 1
    rows, columns = height + 2 * days, width + 2 * days
    if max(rows, columns) > MAX_SIDE or rows * columns * days > MAX_UPDATES:
        raise InputError(f"{days} days on {columns} by {rows} tiles is too much work")
    floor = np.zeros((height, width), dtype=np.uint8)
    floor[r, q] = 1
    return floor


def next_day(floor: Floor) -> Floor:
    """Return the floor a day later, larger by one tile on every side."""
    padded = np.pad(floor, 2)
    today = padded[1:-1, 1:-1]
    height, width = today.shape
    counts = np.zeros_like(today)
    for dq, dr in STEPS.values():
        counts += padded[1 + dr : 1 + dr + height, 1 + dq : 1 + dq + width]
    tomorrow: Floor = (counts == 2) | ((counts == 1) & today)
    return tomorrow


def part2(black: set[Tile], *, days: int = 100) -> int:
    """Return the number of black tiles after some days."""
    if not black:
        return 0
    floor = lay_out(black, days)
    for _ in range(days):
        floor = next_day(floor)
    return int(np.count_nonzero(floor))
