r"""Add each line to a flat array of counts as one strided slice.

On a floor $w$ cells wide, the point $(x, y)$ has index $yw + x$. The points of a row, a
column or a diagonal then have evenly spaced indices, $1$, $w$ or $w \pm 1$ apart, so
NumPy increments a whole line at once. The answer is the number of counts above 1.

**Cost.** $O(A + L)$ time and $O(A + n)$ memory, for a floor of $A$ cells and $n$ lines
of total length $L$.
"""

import numpy as np
from numpy.typing import NDArray

from advent.year2021.day05 import Vent, straight_only


def cells(vent: Vent, width: int) -> slice:
    """Return the indices that a vent covers, on a floor that is stored row by row."""
    x1, y1, x2, y2 = vent
    first, last = sorted([y1 * width + x1, y2 * width + x2])
    steps = max(abs(x2 - x1), abs(y2 - y1))
    stride = (last - first) // steps if steps else 1
    return slice(first, last + 1, stride)


def coverage(vents: list[Vent]) -> NDArray[np.int32]:
    """Return how many vents cover each point, indexed by [y, x]."""
    width = 1 + max((max(vent.x1, vent.x2) for vent in vents), default=0)
    height = 1 + max((max(vent.y1, vent.y2) for vent in vents), default=0)
    floor = np.zeros(height * width, dtype=np.int32)
    for vent in vents:
        floor[cells(vent, width)] += 1
    return floor.reshape(height, width)


def part2(vents: list[Vent]) -> int:
    """Return the number of overlaps among all the lines."""
    return int(np.count_nonzero(coverage(vents) > 1))


def part1(vents: list[Vent]) -> int:
    """Return the number of overlaps among the horizontal and vertical lines."""
    return part2(straight_only(vents))
