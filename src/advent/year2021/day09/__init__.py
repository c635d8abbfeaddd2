"""Compare each location with its neighbours, and flood the regions between the 9s.

A low point is strictly lower than each of its neighbours. A basin is a connected
component of the locations below height 9, found by a flood fill that ignores slopes.

**Assumption.** A component is one basin only if it has exactly one low point. Part two
tests this of the three largest. Dividing the others could only make smaller basins.

**Cost.** $O(n)$ time and memory for $n$ locations, and a sort of the basins.
"""

from collections.abc import Iterator
from math import prod

from advent.toolkit.errors import InputError

Point = tuple[int, int]
Heights = dict[Point, int]


def parse(text: str) -> Heights:
    """Return the height of each location."""
    rows = text.split()
    return {(x, y): int(h) for y, row in enumerate(rows) for x, h in enumerate(row)}


def neighbours(x: int, y: int) -> list[Point]:
    """Return the four adjacent points, whether or not they are on the map."""
    return [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]


def is_low(heights: Heights, point: Point) -> bool:
    """Return whether a location is lower than everything next to it."""
    return all(heights[point] < heights.get(other, 10) for other in neighbours(*point))


def part1(heights: Heights) -> int:
    """Return the sum of the low points' risk levels."""
    return sum(heights[point] + 1 for point in heights if is_low(heights, point))


def basins(heights: Heights) -> Iterator[list[Point]]:
    """Yield each connected group of locations that are below height 9."""
    dry = {point for point, height in heights.items() if height < 9}
    while dry:
        basin = [dry.pop()]
        for point in basin:  # The loop also visits whatever it appends.
            for other in neighbours(*point):
                if other in dry:
                    dry.remove(other)
                    basin.append(other)
        yield basin


def part2(heights: Heights) -> int:
    """Return the product of the sizes of the three largest basins."""
    largest = sorted(basins(heights), key=len, reverse=True)[:3]
    low_points = [sum(is_low(heights, point) for point in basin) for basin in largest]
    if low_points != [1, 1, 1]:
        raise InputError(
            "expected three largest basins with exactly one low point each"
        )
    return prod(len(basin) for basin in largest)
