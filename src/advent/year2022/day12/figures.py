"""Figures for Hill Climbing Algorithm."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.toolkit.grid import Point
from advent.toolkit.search import breadth_first
from advent.year2022.day12 import parse, part2


def distances(steps: dict[Point, int], marked: list[Point], title: str) -> Panels:
    """Return the sample's map beside its distances, with the same squares marked."""
    rows = sample(2022, 12).split()
    numbers = [
        [steps.get((x, y), "") for x in range(len(row))] for y, row in enumerate(rows)
    ]
    panels: list[Canvas] = [
        grid(rows, {"blue": marked}, title="Heights"),
        grid(numbers, {"blue": marked}, title=title),
    ]
    return Panels(panels)


def forwards() -> Panels:
    """The fewest steps from S to each square, and a route that spirals in to E."""
    hill = parse(sample(2022, 12))
    steps = dict(breadth_first(hill.start, hill.steps_from))
    route = [hill.end]
    while route[-1] != hill.start:
        route.append(min(hill.steps_to(route[-1]), key=steps.__getitem__))
    return distances(steps, route, "Steps from S")


def backwards() -> Panels:
    """The fewest steps to E, as far out as the two nearest squares of height a."""
    hill = parse(sample(2022, 12))
    best = part2(hill)
    steps = {p: n for p, n in breadth_first(hill.end, hill.steps_to) if n <= best}
    return distances(steps, [p for p in steps if hill.heights[p] == 0], "Steps to E")
