"""Play Conway's Life on an array, counting neighbours with shifted slices.

The grid is copied into a border of zeros. Adding three slices down and then three
across gives the sum of each 3 by 3 block, and taking away its centre leaves the number
of lit neighbours. Part two lights the corners in the first grid and in every later one.

**Input.** A square of any size. There may be 100,000 steps at most, and $10^9$ updates
of a light in all.

**Cost.** $O(ns)$ time and $O(n)$ memory, for $n$ lights and $s$ steps.
"""

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.arrays import neighbour_sums
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_grid, read_lines

Lights = NDArray[np.bool_]


def parse(text: str) -> Lights:
    """Return which lights are on, row by row."""
    rows = parse_grid(read_lines(text), "#.")
    if len(rows) != len(rows[0]):
        raise InputError("the grid isn't square (is this all of it?)")
    return np.array([[light == "#" for light in row] for row in rows], dtype=np.bool_)


def step(lights: Lights) -> Lights:
    """Return the lights one step later."""
    around = neighbour_sums(lights)
    following: Lights = (around == 3) | (lights & (around == 2))
    return following


def check_steps(lights: Lights, steps: int) -> None:
    """Refuse an animation that would take too long."""
    if steps > 100_000 or steps * lights.size > 10**9:
        raise InputError("the limits are 100,000 steps and 10^9 updates of a light")


def part1(lights: Lights, *, steps: int = 100) -> int:
    """Return how many lights are on after some steps."""
    check_steps(lights, steps)
    for _ in range(steps):
        lights = step(lights)
    return int(np.count_nonzero(lights))


def corners(lights: Lights) -> Lights:
    """Return a grid of the same size in which only the corners are on."""
    stuck = np.zeros(lights.shape, dtype=np.bool_)
    stuck[0, 0] = stuck[0, -1] = stuck[-1, 0] = stuck[-1, -1] = True
    return stuck


def part2(lights: Lights, *, steps: int = 100) -> int:
    """Return how many lights are on after some steps, with the corners stuck on."""
    check_steps(lights, steps)
    stuck = corners(lights)
    lights = lights | stuck
    for _ in range(steps):
        lights = step(lights) | stuck
    return int(np.count_nonzero(lights))
