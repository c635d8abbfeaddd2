r"""Play the Game of Life on an array with any number of axes.

Let $t$ count the active cubes in the block of side 3 around a cube, itself included.
The cube is active next if $t = 3$, or if $t = 4$ and it is active now. A block sum is
separable: adding three neighbours along each axis in turn gives $t$ everywhere, in $2d$
array additions for $d$ dimensions. Every cycle adds one layer to each face of the
array, which is as far as activity can spread.

**Input.** Any rectangle of `#` and `.`, provided that the last array has at most ten
million cells. A real one has 67,600.

**Cost.** $O(cdV)$ time and $O(V)$ memory for $c$ cycles, where a $w \times h$ input
gives $V = (w + 2c)(h + 2c)(1 + 2c)^{d - 2}$.
"""

from math import prod

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_grid, read_lines

MAX_CELLS = 10_000_000

Space = NDArray[np.uint8]  # 1 for an active cube, 0 for an inactive one


def parse(text: str) -> Space:
    """Return the starting slice, as an array of rows."""
    rows = parse_grid(read_lines(text), "#.")
    return np.array([[cube == "#" for cube in row] for row in rows], dtype=np.uint8)


def block_sums(space: Space) -> Space:
    """Return how many cubes are active within one step of each, itself included."""
    for _ in range(space.ndim):
        sums = space.copy()
        sums[1:] += space[:-1]
        sums[:-1] += space[1:]
        space = np.moveaxis(sums, 0, -1)  # The next axis takes its turn in front.
    return space


def cycle(space: Space) -> Space:
    """Return the next state, which is one layer larger on every side."""
    space = np.pad(space, 1)
    sums = block_sums(space)
    return np.asarray((sums == 3) | ((sums == 4) & (space == 1)), dtype=np.uint8)


def boot(plane: Space, dimensions: int, cycles: int) -> Space:
    """Return the state that a flat slice grows into."""
    space = plane.reshape((1,) * (dimensions - 2) + plane.shape)
    if prod(side + 2 * cycles for side in space.shape) > MAX_CELLS:
        raise InputError(f"the space would grow to over {MAX_CELLS:,} cubes")
    for _ in range(cycles):
        space = cycle(space)
    return space


def part1(plane: Space, *, cycles: int = 6) -> int:
    """Return the number of cubes that end up active in three dimensions."""
    return int(np.count_nonzero(boot(plane, 3, cycles)))


def part2(plane: Space, *, cycles: int = 6) -> int:
    """Return the number of cubes that end up active in four dimensions."""
    return int(np.count_nonzero(boot(plane, 4, cycles)))
