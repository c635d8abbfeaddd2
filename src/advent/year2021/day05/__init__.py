r"""List the points of every line, and count the points that are listed twice or more.

Along a row, a column or a 45° diagonal, each coordinate changes by −1, 0 or 1 at every
step, so one function walks all three. A line may be a single point.

**Cost.** $O(L)$ time and memory, for lines of total length $L$.
"""

import re
from collections import Counter
from typing import NamedTuple


class Vent(NamedTuple):
    """A line from (x1, y1) to (x2, y2), with both ends included."""

    x1: int
    y1: int
    x2: int
    y2: int


def parse(text: str) -> list[Vent]:
    """Return the lines of vents."""
    return [Vent(*map(int, re.findall(r"\d+", line))) for line in text.splitlines()]


def sign(number: int) -> int:
    """Return 1 for a positive number, -1 for a negative one, and 0 for 0."""
    return (number > 0) - (number < 0)


def points(vent: Vent) -> list[tuple[int, int]]:
    """Return the points that a line covers, from one end to the other."""
    x1, y1, x2, y2 = vent
    dx, dy = sign(x2 - x1), sign(y2 - y1)
    steps = max(abs(x2 - x1), abs(y2 - y1))
    return [(x1 + dx * step, y1 + dy * step) for step in range(steps + 1)]


def count_overlaps(vents: list[Vent]) -> int:
    """Return the number of points that two or more lines cover."""
    covered = Counter(point for vent in vents for point in points(vent))
    return sum(count > 1 for count in covered.values())


def straight_only(vents: list[Vent]) -> list[Vent]:
    """Return the lines that are horizontal or vertical."""
    return [vent for vent in vents if vent.x1 == vent.x2 or vent.y1 == vent.y2]


def part1(vents: list[Vent]) -> int:
    """Return the number of overlaps among the horizontal and vertical lines."""
    return count_overlaps(straight_only(vents))


def part2(vents: list[Vent]) -> int:
    """Return the number of overlaps among all the lines."""
    return count_overlaps(vents)
