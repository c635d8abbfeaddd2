"""How far the search has to go to meet each height, with the route on the map."""

from collections.abc import Callable, Iterator
from itertools import groupby
from string import ascii_lowercase

from advent.toolkit.grid import neighbours
from advent.toolkit.steps import Step
from advent.year2022.day12 import Hill, Square, can_climb, can_retrace, distances


def route_to(
    hill: Hill,
    steps: dict[Square, int],
    end: Square,
    allowed: Callable[[int, int], bool],
) -> list[Square]:
    """Return a shortest route from the source of a search to a square."""
    route = [end]
    while steps[here := route[-1]]:
        nearer = [p for p in neighbours(here) if steps.get(p) == steps[here] - 1]
        route += [p for p in nearer if allowed(hill.heights[p], hill.heights[here])][:1]
    return route[::-1]


def show_search(
    hill: Hill, source: Square, allowed: Callable[[int, int], bool], goal: Square | None
) -> Iterator[Step]:
    """Yield the nearest square of each height, and then the goal if it is reached."""
    lines = groupby(hill.heights.items(), key=lambda item: item[0][1])
    rows = ["".join(ascii_lowercase[height] for _, height in row) for _, row in lines]
    steps = distances(hill.heights, source, allowed)
    nearest: dict[str, Square] = {}
    for x, y in steps:
        nearest.setdefault(f"The nearest {rows[y][x]}", (x, y))
    if goal is not None and goal in steps:
        nearest["E"] = goal
    for name, square in nearest.items():
        route = {"route": [route_to(hill, steps, square, allowed)]}
        title, values = f"{name} is at {square}", {"steps": steps[square]}
        yield Step(title, values, grid=rows, lines=route, points={"E": [hill.end]})


def show_part1(hill: Hill) -> Iterator[Step]:
    """Yield the climb from the start."""
    yield from show_search(hill, hill.start, can_climb, hill.end)


def show_part2(hill: Hill) -> Iterator[Step]:
    """Yield the search backwards from the end."""
    yield from show_search(hill, hill.end, can_retrace, None)
