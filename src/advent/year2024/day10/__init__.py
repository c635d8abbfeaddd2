"""Climb from each trailhead, one height at a time.

Parsing lists the neighbours that are exactly one higher than each cell. Nine steps from
a trailhead lead to height 9. Part one keeps a set of cells after each step, and so ends
with the distinct summits. Part two keeps a list, which has an entry for each trail.

**Cost.** Linear in the number of cells, since a trail has only nine steps.
"""

from collections.abc import Iterable
from typing import NamedTuple

from advent.toolkit.grid import Point, neighbours


class Area(NamedTuple):
    """Each cell's height, the cells one step up from it, and the cells of height 0."""

    heights: dict[Point, int]
    uphill: dict[Point, list[Point]]
    trailheads: list[Point]


def parse(text: str) -> Area:
    """Return the map, with every step that a trail could take."""
    heights = {
        (x, y): int(symbol)
        for y, row in enumerate(text.splitlines())
        for x, symbol in enumerate(row)
        if symbol != "."
    }
    uphill = {
        cell: [step for step in neighbours(cell) if heights.get(step) == height + 1]
        for cell, height in heights.items()
    }
    return Area(heights, uphill, [cell for cell in heights if heights[cell] == 0])


def climb(area: Area, cells: Iterable[Point]) -> list[Point]:
    """Return where each step up from any of some cells arrives."""
    return [step for cell in cells for step in area.uphill[cell]]


def summits(area: Area, trailhead: Point) -> set[Point]:
    """Return the cells of height 9 that a trailhead leads to."""
    cells = {trailhead}
    for _ in range(9):
        cells = set(climb(area, cells))
    return cells


def part1(area: Area) -> int:
    """Return the sum of the trailheads' scores."""
    return sum(len(summits(area, trailhead)) for trailhead in area.trailheads)


def trail_ends(area: Area, trailhead: Point) -> list[Point]:
    """Return the last cell of every trail from a trailhead."""
    ends = [trailhead]
    for _ in range(9):
        ends = climb(area, ends)
    return ends


def part2(area: Area) -> int:
    """Return the sum of the trailheads' ratings."""
    return sum(len(trail_ends(area, trailhead)) for trailhead in area.trailheads)
