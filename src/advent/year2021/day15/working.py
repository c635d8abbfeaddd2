"""A safest path, with its total risk at each cell, and then drawn on the map."""

from collections.abc import Iterator

from advent.toolkit.grid import Point, neighbours
from advent.toolkit.steps import Step
from advent.year2021.day15 import Cave, full_map, lowest_totals


def safest_path(totals: Cave) -> list[Point]:
    """Return a best path, by walking back through the neighbours of lowest total."""
    path = [max(totals)]
    while totals[path[-1]]:
        around = [cell for cell in neighbours(path[-1]) if cell in totals]
        path.append(min(around, key=totals.__getitem__))
    return path[::-1]


def show_part1(cave: Cave) -> Iterator[Step]:
    """Yield each cell that the path enters, and the whole path."""
    totals = lowest_totals(cave)
    path = safest_path(totals)
    for cell in path[1:]:
        yield Step(f"Enter {cell}", {"risk": cave[cell], "total": totals[cell]})
    right, bottom = corner = path[-1]
    rows = (
        "".join(str(cave[x, y]) for x in range(right + 1)) for y in range(bottom + 1)
    )
    lines = {"safest path": [path]}
    yield Step("The whole path", {"total": totals[corner]}, grid=rows, lines=lines)


def show_part2(cave: Cave, *, tiles: int) -> Iterator[Step]:
    """Yield the same for the full map."""
    return show_part1(full_map(cave, tiles))
