"""The longest hike, a corridor at a time, and its route on the map."""

from collections.abc import Iterator
from itertools import pairwise

from advent.toolkit.grid import Point
from advent.toolkit.steps import Step
from advent.year2023.day23 import (
    Corridor,
    Trails,
    dry_hike,
    is_downhill,
    longest_hike,
    make_graph,
)


def show_hike(
    trails: Trails, corridors: list[Corridor], route: list[Point]
) -> Iterator[Step]:
    """Yield each corridor of a route, and then the whole of it."""
    between = {(c[0], c[-1]): c for c in sorted(corridors, key=len)}
    walked = [trails.start]
    for here, there in pairwise(route):
        walked += (tiles := between[here, there][1:])
        yield Step(
            f"{here} to {there}", {"steps": len(tiles), "so far": len(walked) - 1}
        )
    xs, ys = range(max(trails.tiles)[0] + 2), range(trails.goal[1] + 1)
    yield Step(
        "The whole hike",
        {"so far": len(walked) - 1},
        grid=["".join(trails.tiles.get((x, y), "#") for x in xs) for y in ys],
        points={"junction": list(make_graph(trails.corridors))},
        lines={"hike": [walked]},
    )


def show_part1(trails: Trails) -> Iterator[Step]:
    """Yield the longest hike that obeys the slopes."""
    corridors = [c for c in trails.corridors if is_downhill(trails.tiles, c)]
    _, route = longest_hike(make_graph(corridors), trails.start, trails.goal)
    return show_hike(trails, corridors, route)


def show_part2(trails: Trails) -> Iterator[Step]:
    """Yield the longest hike that ignores them."""
    _, route = dry_hike(trails)
    return show_hike(trails, trails.corridors, route)
