"""The antinodes of each frequency, on the map."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from advent.toolkit.steps import Step
from advent.year2024.day08 import City, Point, beyond, pairs, ray

Rule = Callable[[Point, Point], Iterable[Point]]


def by_frequency(city: City, antinodes: Rule) -> Iterator[Step]:
    """Yield each frequency's antinodes, with the count of locations up to there."""
    cells = groupby(city, key=lambda point: point[1])
    rows = ["".join(city[point] for point in row) for _, row in cells]
    found: set[Point] = set()
    for frequency, group in groupby(pairs(city), key=lambda pair: city[pair[0]]):
        own = {point for a, b in group for point in antinodes(a, b) if point in city}
        found |= own
        values = {"antinodes": len(own), "locations so far": len(found)}
        points = {"antinode": sorted(own)}
        yield Step(f"Frequency {frequency}", values, grid=rows, points=points)
    points = {"antinode": sorted(found)}
    yield Step("In all", {"locations": len(found)}, grid=rows, points=points)


def show_part1(city: City) -> Iterator[Step]:
    """Yield the points one gap beyond each frequency's pairs."""
    return by_frequency(city, lambda a, b: [beyond(a, b)])


def show_part2(city: City) -> Iterator[Step]:
    """Yield the points in line with each frequency's pairs."""
    return by_frequency(city, lambda a, b: ray(city, a, b))
