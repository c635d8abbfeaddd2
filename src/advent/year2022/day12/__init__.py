"""Search a height map breadth first: from the start, and then from the end.

Squares are the vertices of a directed graph, with an edge to each neighbour that is at
most one higher. Part one searches from `S` until it meets `E`. Part two searches from
`E` along the reversed edges. Squares come out in order of distance, so the first one of
height `a` is the best place to start.

**Input.** A rectangle of lower-case letters, with one `S` and one `E`. Nothing is
assumed about where the low squares lie. A part that has no route is refused.

**Cost.** $O(n)$ time and memory, for $n$ squares.
"""

from string import ascii_lowercase
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points, neighbours
from advent.toolkit.parsing import parse_grid, read_lines
from advent.toolkit.search import breadth_first

HEIGHTS = {letter: n for n, letter in enumerate(ascii_lowercase)} | {"S": 0, "E": 25}


class Hill(NamedTuple):
    """The height of every square, and the two marked squares."""

    heights: dict[Point, int]
    start: Point
    end: Point

    def steps_from(self, here: Point) -> list[Point]:
        """Return the squares that can be reached from a square in one step."""
        heights = self.heights
        highest = heights[here] + 1
        return [p for p in neighbours(here) if p in heights and heights[p] <= highest]

    def steps_to(self, here: Point) -> list[Point]:
        """Return the squares from which a square can be reached in one step."""
        heights = self.heights
        lowest = heights[here] - 1
        return [p for p in neighbours(here) if p in heights and heights[p] >= lowest]


def parse(text: str) -> Hill:
    """Return the map, with heights from 0 to 25."""
    rows = parse_grid(read_lines(text), "".join(HEIGHTS))
    starts, ends = find_points(rows, "S"), find_points(rows, "E")
    if len(starts) != 1 or len(ends) != 1:
        raise InputError("expected exactly one 'S' and one 'E' on the map")
    heights = {
        (x, y): HEIGHTS[letter]
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
    }
    return Hill(heights, starts.pop(), ends.pop())


def part1(hill: Hill) -> int:
    """Return the fewest steps from the start to the end."""
    for square, steps in breadth_first(hill.start, hill.steps_from):
        if square == hill.end:
            return steps
    raise InputError("no route leads from 'S' to 'E'")


def part2(hill: Hill) -> int:
    """Return the fewest steps to the end from any square of the lowest height."""
    for square, steps in breadth_first(hill.end, hill.steps_to):
        if hill.heights[square] == 0:
            return steps
    raise InputError("no route leads to 'E' from any square of height 'a'")
