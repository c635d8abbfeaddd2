"""Figures for Hill Climbing Algorithm."""

from advent.drawing.grids import grid
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2022.day12 import (
    Square,
    can_climb,
    can_retrace,
    distances,
    parse,
    part2,
)
from advent.year2022.day12.working import route_to


def beside(
    steps: dict[Square, int], marked: list[Square], title: str, legend: str
) -> Panels:
    """Return the sample's map beside its distances, with the same squares marked."""
    rows = sample(2022, 12).split()
    numbers = [
        [steps.get((x, y), "") for x in range(len(row))] for y, row in enumerate(rows)
    ]
    return Panels(
        grid(cells, {"blue": marked}, title=name).explain({"blue": legend})
        for cells, name in ((rows, "Heights"), (numbers, title))
    )


def forwards() -> Panels:
    """The fewest steps from S to each square, and a route that spirals in to E."""
    hill = parse(sample(2022, 12))
    steps = distances(hill.heights, hill.start, can_climb)
    route = route_to(hill, steps, hill.end, can_climb)
    return beside(steps, route, "Steps from S", "a shortest route")


def backwards() -> Panels:
    """The fewest steps to E, as far out as the two nearest squares of height a."""
    hill = parse(sample(2022, 12))
    best, everywhere = part2(hill), distances(hill.heights, hill.end, can_retrace)
    steps = {square: n for square, n in everywhere.items() if n <= best}
    starts = [square for square in steps if hill.heights[square] == 0]
    return beside(steps, starts, "Steps to E", "the best starts")
