"""Flood each region, listing its fences, and count the fences that begin a side.

A fence is an ordered pair of adjacent plots, the first in the region and the second
not. The perimeter is the number of such pairs. A side is a maximal straight run of
fences that face one way, so exactly one fence in it has no copy one plot to the left
(if it lies flat) or one plot up (if it stands upright). Counting those counts the
sides, of holes as well as of the outline.

**Input.** Any rectangle of capital letters. Regions may enclose other regions, and
may touch themselves at a corner.

**Cost.** $O(n)$ time and memory for $n$ plots.
"""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase
from typing import NamedTuple

from advent.toolkit.parsing import parse_grid, read_lines

Fence = tuple[int, int]  # the plot inside the region, and the plot outside it


class Region(NamedTuple):
    """A connected patch of one plant, and the fences around it."""

    plots: list[int]
    fences: set[Fence]


@dataclass(frozen=True)
class Garden:
    """The rows joined into one string, with a blank margin. A row is `stride` long."""

    plants: str
    stride: int

    @cached_property
    def regions(self) -> list[Region]:
        """Every region, in reading order of its first plot."""
        claimed = [plant == " " for plant in self.plants]
        return [
            flood(self, plot, claimed)
            for plot in range(len(self.plants))
            if not claimed[plot]
        ]


def parse(text: str) -> Garden:
    """Return the garden."""
    rows = parse_grid(read_lines(text), ascii_uppercase)
    margin = " " * len(rows[0])
    return Garden(" ".join([margin, *rows, margin]), len(margin) + 1)


def flood(garden: Garden, start: int, claimed: list[bool]) -> Region:
    """Return the region that holds a plot, and mark its plots as claimed."""
    plants, stride = garden.plants, garden.stride
    plots, fences = [start], set()
    claimed[start] = True
    for plot in plots:  # The list grows as we go, and so serves as the queue.
        for beside in (plot - stride, plot - 1, plot + 1, plot + stride):
            if plants[beside] != plants[start]:
                fences.add((plot, beside))
            elif not claimed[beside]:
                claimed[beside] = True
                plots.append(beside)
    return Region(plots, fences)


def first_fences(fences: set[Fence], stride: int) -> list[Fence]:
    """Return the top or leftmost fence of each side."""
    firsts = []
    for inside, outside in fences:
        back = stride if abs(inside - outside) == 1 else 1
        if (inside - back, outside - back) not in fences:
            firsts.append((inside, outside))
    return firsts


def part1(garden: Garden) -> int:
    """Return the sum of area times perimeter over the regions."""
    return sum(len(plots) * len(fences) for plots, fences in garden.regions)


def part2(garden: Garden) -> int:
    """Return the sum of area times number of sides over the regions."""
    return sum(
        len(plots) * len(first_fences(fences, garden.stride))
        for plots, fences in garden.regions
    )
