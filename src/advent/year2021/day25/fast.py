"""Keep each herd in one integer, and move all its members with a few shifts.

On a map of width $w$, the cell $(x, y)$ is bit $wy + x$. A move east is a shift by 1,
and a move south is a shift by $w$, except that the bits on the far edge are masked out
and shifted the other way. A herd moves forwards as a whole, and the members that land
on an occupied cell are sent back.

**Cost.** A step is about thirty operations on integers of $n$ bits, for $n$ cells. It
gives up after 50,000 steps, or after $10^9 / n$ if that is fewer.
"""

from typing import NamedTuple

from advent.toolkit.bits import to_bits
from advent.toolkit.errors import InputError


class BitFloor(NamedTuple):
    """The size of the map, and each herd as a set of bits."""

    width: int
    height: int
    east: int
    south: int


def parse(text: str) -> BitFloor:
    """Return the seafloor before the first step."""
    rows = text.splitlines()
    cells = "".join(rows)
    return BitFloor(len(rows[0]), len(rows), to_bits(cells, ">"), to_bits(cells, "v"))


class Heading(NamedTuple):
    """How to move a set of cells in one direction, on a map that wraps."""

    stride: int  # what an ordinary move adds to a cell's number
    wrap: int  # what a move over the edge subtracts from it
    near_edge: int
    far_edge: int

    def forwards(self, cells: int) -> int:
        """Return the cells that are just ahead of some cells."""
        wrapping = cells & self.far_edge
        return (cells ^ wrapping) << self.stride | wrapping >> self.wrap

    def backwards(self, cells: int) -> int:
        """Return the cells that are just behind some cells."""
        wrapping = cells & self.near_edge
        return (cells ^ wrapping) >> self.stride | wrapping << self.wrap


def headings(width: int, height: int) -> tuple[Heading, Heading]:
    """Return the headings east and south, for a map of some size."""
    first_column = int("1".zfill(width) * height, 2)
    first_row = (1 << width) - 1
    across, down = width - 1, width * (height - 1)
    return (
        Heading(1, across, first_column, first_column << across),
        Heading(width, down, first_row, first_row << down),
    )


def advance(herd: int, others: int, heading: Heading) -> int:
    """Return a herd after each member with a free cell ahead has moved into it."""
    wanted = heading.forwards(herd)
    blocked = wanted & (herd | others)
    return (wanted ^ blocked) | heading.backwards(blocked)


def part1(seafloor: BitFloor) -> int:
    """Return the first step in which nothing moves."""
    width, height, east, south = seafloor
    eastwards, southwards = headings(width, height)
    limit = min(50_000, 10**9 // (width * height))
    for number in range(1, limit + 1):
        before = east, south
        east = advance(east, south, eastwards)
        south = advance(south, east, southwards)
        if (east, south) == before:
            return number
    raise InputError(f"the herds are still moving after {limit:,} steps")
