r"""Add each line to a flat array of counts as one strided slice.

On a floor $w$ cells wide, the point $(x, y)$ has index $yw + x$. The points of a row, a
column or a diagonal then have evenly spaced indices, $1$, $w$ or $w \pm 1$ apart, so
NumPy increments a whole line at once. The answer is the number of counts above 1.

**Input.** Coordinates run from 0 to at most 5,000, and the floor is sized from them.
A line may be a single point. Part one skips every slanted line, and part two refuses
one that isn't at 45°.

**Cost.** $O(A + L)$ time and $O(A + n)$ memory, for a floor of $A$ cells and $n$ lines
of total length $L$.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MAX_COORDINATE = 5_000


class Vent(NamedTuple):
    """A line from (x1, y1) to (x2, y2), with both ends included."""

    x1: int
    y1: int
    x2: int
    y2: int


def parse_vent(line: Line) -> Vent:
    """Return the vent on one line of the input."""
    numbers = line.ints(r"(\d+),(\d+) -> (\d+),(\d+)", "a line like '1,4 -> 6,4'")
    if max(numbers) > MAX_COORDINATE:
        raise line.error(f"coordinates of at most {MAX_COORDINATE}")
    return Vent(*numbers)


def parse(text: str) -> list[Vent]:
    """Return the vents."""
    return [parse_vent(line) for line in read_lines(text)]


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


def count_overlaps(vents: list[Vent]) -> int:
    """Return the number of points that two or more vents cover."""
    return int(np.count_nonzero(coverage(vents) > 1))


def part1(vents: list[Vent]) -> int:
    """Return the number of overlaps among the horizontal and vertical vents."""
    return count_overlaps([v for v in vents if v.x1 == v.x2 or v.y1 == v.y2])


def part2(vents: list[Vent]) -> int:
    """Return the number of overlaps among all the vents."""
    for x1, y1, x2, y2 in vents:
        if x1 != x2 and y1 != y2 and abs(x2 - x1) != abs(y2 - y1):
            raise InputError(f"{x1},{y1} -> {x2},{y2} slants, but not at 45 degrees")
    return count_overlaps(vents)
