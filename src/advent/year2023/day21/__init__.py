"""Step a set of plots for part one, and extend a quadratic for part two.

Part one replaces the set of plots where the elf may be by its neighbours, once for each
step. On the endless map, a breadth-first search gives the count for each number of
steps $s$: that for $s - 2$, plus the plots at distance $s$. Taken once every side's
length of steps, the counts settle into a quadratic. Part two waits for four equal
second differences, and extends the sequence by Newton's formula.

**Assumes** in part two that the top and left edges are clear, which it tests, and that
the second differences then stay equal. That is so on real inputs, with their lanes.

**Cost.** $O(s^3)$ for $s$ steps in part one. Part two searches $O(k^2n^2)$ plots if a
map of side $n$ settles after $k$ tiles. It gives up after 30 tiles.
"""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points, neighbours


class Garden(NamedTuple):
    """The plots, where the walk begins, and the number of rows."""

    plots: set[Point]
    start: Point
    side: int


def parse(text: str) -> Garden:
    """Return the garden, in which the start is a plot like any other."""
    rows = text.splitlines()
    [start] = find_points(rows, "S")
    return Garden(find_points(rows, ".S"), start, len(rows))


def one_step(places: set[Point]) -> set[Point]:
    """Return every cell that is next to one of some places."""
    return {cell for place in places for cell in neighbours(place)}


def part1(garden: Garden, *, steps: int = 64) -> int:
    """Return the number of plots on which the walk can end."""
    places = {garden.start}
    for _ in range(steps):
        places = one_step(places) & garden.plots
    return len(places)


def endless_counts(garden: Garden) -> Iterator[int]:
    """Yield the number of endings on the endless map after 0, 1, 2... steps."""
    plots, start, side = garden
    behind: set[Point] = set()
    frontier, before, count = {start}, 0, 1
    while frontier:
        yield count
        cells = one_step(frontier) - behind
        ahead = {(x, y) for x, y in cells if (x % side, y % side) in plots}
        behind, frontier = frontier, ahead
        before, count = count, before + len(frontier)
    raise InputError("the rocks wall the elf in")


def differences(numbers: list[int]) -> list[int]:
    """Return how much each number exceeds the one before it."""
    return [b - a for a, b in pairwise(numbers)]


def settled_counts(garden: Garden, steps: int) -> list[int]:
    """Return counts a tile apart, until they are quadratic or the walk is over."""
    if not all({(n, 0), (0, n)} <= garden.plots for n in range(garden.side)):
        raise InputError("the top or left edge of the map has a rock on it")
    tiles, extra = divmod(steps, garden.side)
    counts = []
    for count in islice(endless_counts(garden), extra, 30 * garden.side, garden.side):
        counts.append(count)
        bends = differences(differences(counts))[-4:]
        if len(counts) > tiles or (len(bends) == 4 and len(set(bends)) == 1):
            return counts
    raise InputError("the counts don't settle into a quadratic")


def part2(garden: Garden, *, steps: int = 26_501_365) -> int:
    """Return the number of plots on which the walk can end, on the endless map."""
    counts = settled_counts(garden, steps)
    more = steps // garden.side - (len(counts) - 1)
    if more == 0:
        return counts[-1]
    rises = differences(counts)
    bend = differences(rises)[-1]
    return counts[-1] + more * rises[-1] + more * (more + 1) // 2 * bend
