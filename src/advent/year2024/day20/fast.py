r"""Test every cheat with the same offset in one comparison of whole grids.

With $t$ for the honest times, a cheat of $d$ moves from $a$ to $b$ counts if

$$
t(b) \ge t(a) + d + \text{saving}.
$$

For a fixed offset $b - a$, that compares an array with a shifted copy of itself. Walls
hold NaN, for which the comparison is false.

**Cost.** $O(nr^2)$ time for $n$ cells, and the memory of a grid with a margin of $r$.
"""

import numpy as np
from numpy.typing import NDArray

from advent.year2024.day20 import offsets, race_times

Times = NDArray[np.float32]  # indexed by [y, x], with NaN in the walls


def parse(text: str) -> Times:
    """Return the map as a grid of honest times."""
    rows = enumerate(text.splitlines())
    track = {(x, y): c for y, row in rows for x, c in enumerate(row) if c != "#"}
    xs, ys = zip(*race_times(track), strict=True)
    times = np.full((max(ys) + 1, max(xs) + 1), np.nan, dtype=np.float32)
    times[ys, xs] = np.arange(len(track))
    return times


def part1(times: Times, *, duration: int = 2, saving: int = 100) -> int:
    """Return the number of cheats that save enough time."""
    height, width = times.shape
    reach = min(duration, height + width)
    padded = np.pad(times, reach, constant_values=np.nan)
    count = 0
    for length in range(2, reach + 1):
        needed = times + length + min(saving, times.size)
        for dx, dy in offsets(length):
            landing = padded[reach + dy :, reach + dx :][:height, :width]
            count += int(np.count_nonzero(landing >= needed))
    return count


def part2(times: Times, *, duration: int = 20, saving: int = 100) -> int:
    """Return the same count for longer cheats."""
    return part1(times, duration=duration, saving=saving)
