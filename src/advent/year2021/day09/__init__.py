r"""Compare each location with its neighbours, and flood the regions between the 9s.

A low point is strictly lower than each of its two to four neighbours. A basin is a
connected component of the locations below height 9, and is found by a flood fill that
takes no notice of slopes.

**Input.** A component is a basin only if it has exactly one low point. Part two checks
this of the three largest components. The others can't affect the answer, since
dividing them could only make smaller basins.

**Cost.** $O(n)$ time and memory, for $n$ locations.
"""

from collections.abc import Iterator
from heapq import nlargest
from math import prod

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, neighbours
from advent.toolkit.parsing import parse_grid, read_lines
from advent.toolkit.search import breadth_first

Heights = dict[Point, int]


def parse(text: str) -> Heights:
    """Return the height of each location."""
    rows = parse_grid(read_lines(text), "0123456789")
    return {(x, y): int(h) for y, row in enumerate(rows) for x, h in enumerate(row)}


def is_low(heights: Heights, point: Point) -> bool:
    """Return whether a location is lower than everything next to it."""
    height = heights[point]
    return all(heights.get(other, 10) > height for other in neighbours(point))


def regions(heights: Heights) -> Iterator[list[Point]]:
    """Yield each connected group of locations that are below height 9."""
    dry = {point for point, height in heights.items() if height < 9}
    while dry:
        flood = breadth_first(dry.pop(), lambda at: dry.intersection(neighbours(at)))
        region = [point for point, _ in flood]
        dry.difference_update(region)
        yield region


def part1(heights: Heights) -> int:
    """Return the sum of the low points' risk levels."""
    return sum(heights[point] + 1 for point in heights if is_low(heights, point))


def part2(heights: Heights) -> int:
    """Return the product of the sizes of the three largest basins."""
    largest = nlargest(3, regions(heights), key=len)
    if any(sum(is_low(heights, point) for point in r) != 1 for r in largest):
        raise InputError("a region between the 9s doesn't have exactly one low point")
    if len(largest) < 3:
        raise InputError("the map has fewer than three basins")
    return prod(map(len, largest))
