r"""Keep the whole space in an array, and count neighbours one axis at a time.

Let $t$ count the active cubes in the block of side 3 around a cube, itself included.
The cube is active next if $t = 3$, or if $t = 4$ and it is active now. A block sum is
separable: adding three neighbours along each axis in turn gives $t$ everywhere, in $2d$
array additions for $d$ dimensions. Every cycle adds one layer to each face of the
array, which is as far as activity can spread.

**Cost.** $O(cdV)$ time and $O(V)$ memory for $c$ cycles, where a $w \times h$ input
gives $V = (w + 2c)(h + 2c)(1 + 2c)^{d - 2}$.
"""

import numpy as np
from numpy.typing import NDArray

from advent.year2020.day17 import Cube

Space = NDArray[np.uint8]  # 1 for an active cube, 0 for an inactive one


def block_sums(space: Space) -> Space:
    """Return how many cubes are active within one step of each, itself included."""
    for _ in range(space.ndim):
        sums = space.copy()
        sums[1:] += space[:-1]
        sums[:-1] += space[1:]
        space = np.moveaxis(sums, 0, -1)  # The next axis takes its turn in front.
    return space


def count_active(start: set[Cube], dimensions: int, cycles: int) -> int:
    """Return the number of active cubes that a flat slice grows into."""
    if not start:
        return 0
    xs, ys = zip(*start, strict=True)
    shape = (1,) * (dimensions - 2) + (max(ys) + 1, max(xs) + 1)
    space: Space = np.zeros(shape, dtype=np.uint8)
    space[..., ys, xs] = 1
    for _ in range(cycles):
        space = np.pad(space, 1)
        sums = block_sums(space)
        space = (sums == 3) | ((sums == 4) & space)
    return int(np.count_nonzero(space))


def part1(start: set[Cube], *, cycles: int = 6) -> int:
    """Return the number of cubes that end up active in three dimensions."""
    return count_active(start, 3, cycles)


def part2(start: set[Cube], *, cycles: int = 6) -> int:
    """Return the number of cubes that end up active in four dimensions."""
    return count_active(start, 4, cycles)
