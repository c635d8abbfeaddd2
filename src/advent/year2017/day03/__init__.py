r"""Locate a square of the spiral from the odd perfect square before it.

Ring $r \ge 1$ holds the numbers from $(2r - 1)^2 + 1$ to $(2r + 1)^2$, in four sides of
$2r$. An integer square root gives the ring, and a division by $2r$ gives the side and
the place along it. Part one is the Manhattan length of that position. Part two visits
the positions in order, and keeps the sums written so far in a dictionary.

**Input.** One positive number of at most 100 digits.

**Cost.** A fixed number of integer operations for part one. Part two takes constant
work for each square that it fills, and fills fewer than 80 for an input of six digits.
"""

from collections.abc import Iterator
from itertools import count
from math import isqrt

from advent.toolkit.grid import AROUND, Point
from advent.toolkit.parsing import read_line


def parse(text: str) -> int:
    """Return the one number in the input."""
    [number] = read_line(text).ints(r"([1-9]\d*)", "a positive whole number")
    return number


def ring_of(square: int) -> int:
    """Return the ring that holds a square, with square 1 alone in ring 0."""
    return (isqrt(square - 1) + 1) // 2


def position(square: int) -> Point:
    """Return where a square is, with square 1 at (0, 0) and y growing downwards."""
    ring = ring_of(square)
    if ring == 0:
        return 0, 0
    first = (2 * ring - 1) ** 2 + 1
    side, along = divmod(square - first, 2 * ring)
    past_middle = along - (ring - 1)
    return [
        (ring, -past_middle),  # up the right side
        (-past_middle, -ring),  # leftwards along the top
        (-ring, past_middle),  # down the left side
        (past_middle, ring),  # rightwards along the bottom
    ][side]


def part1(square: int) -> int:
    """Return the number of steps from a square to square 1."""
    x, y = position(square)
    return abs(x) + abs(y)


def neighbour_sums() -> Iterator[int]:
    """Yield the value that is written in each square, from square 1 on."""
    written = {(0, 0): 1}
    yield 1
    for x, y in map(position, count(2)):
        written[x, y] = sum(written.get((x + dx, y + dy), 0) for dx, dy in AROUND)
        yield written[x, y]


def part2(threshold: int) -> int:
    """Return the first value written that is greater than the input."""
    return next(value for value in neighbour_sums() if value > threshold)
