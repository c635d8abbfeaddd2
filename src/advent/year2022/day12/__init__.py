"""Search a height map breadth first: from the start, and then from the end.

Squares are the vertices of a directed graph, with an edge to each neighbour that is at
most one higher. Part one searches from `S`. Part two searches from `E` along the
reversed edges, and takes the nearest square of height `a`. Nothing is assumed about
where the low squares lie. A part that has no route is refused.

**Cost.** $O(n)$ time and memory, for $n$ squares.
"""

from collections import deque
from collections.abc import Callable
from string import ascii_lowercase
from typing import NamedTuple

from advent.toolkit.errors import InputError

Square = tuple[int, int]  # (x, y), with y growing downwards

HEIGHTS = {letter: n for n, letter in enumerate(ascii_lowercase)} | {"S": 0, "E": 25}


class Hill(NamedTuple):
    """The height of every square, and the two marked squares."""

    heights: dict[Square, int]
    start: Square
    end: Square


def parse(text: str) -> Hill:
    """Return the map, with heights from 0 to 25."""
    heights, marks = {}, {}
    for y, row in enumerate(text.splitlines()):
        for x, letter in enumerate(row):
            heights[x, y] = HEIGHTS[letter]
            if letter in "SE":
                marks[letter] = x, y
    return Hill(heights, marks["S"], marks["E"])


def can_climb(here: int, there: int) -> bool:
    """Return whether one step can lead from the first height to the second."""
    return there <= here + 1


def distances(
    heights: dict[Square, int], source: Square, allowed: Callable[[int, int], bool]
) -> dict[Square, int]:
    """Return the fewest steps from a square to each one that it can reach."""
    steps = {source: 0}
    queue = deque([source])
    while queue:
        x, y = here = queue.popleft()
        for there in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            is_new = there not in steps and there in heights
            if is_new and allowed(heights[here], heights[there]):
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps


def part1(hill: Hill) -> int:
    """Return the fewest steps from the start to the end."""
    steps = distances(hill.heights, hill.start, can_climb)
    if hill.end not in steps:
        raise InputError("no route leads from 'S' to 'E'")
    return steps[hill.end]


def can_retrace(here: int, there: int) -> bool:
    """Return whether a climber at the first height can have come from the second."""
    return can_climb(there, here)


def part2(hill: Hill) -> int:
    """Return the fewest steps to the end from any square of the lowest height."""
    steps = distances(hill.heights, hill.end, can_retrace)
    trails = [steps[square] for square in steps if hill.heights[square] == 0]
    if not trails:
        raise InputError("no route leads to 'E' from any square of height 'a'")
    return min(trails)
