r"""Reduce the maze to distances between its markers, then find the best order.

A breadth-first search from each marker gives the distances $d_{ab}$. The order is a
travelling salesman problem, which
[`cheapest_tours`][advent.toolkit.tours.cheapest_tours] solves by the Held–Karp method.
With $f(S, b)$ the shortest route that starts at 0, visits the set $S$ and ends at $b$,

$$
f(S, b) = \min_a f(S \setminus \{b\}, a) + d_{ab}.
$$

Part one is the least $f$ over the full set, and part two adds $d_{b0}$ before choosing.

**Input.** A rectangle that has the marker 0, and no digit twice. Every marker must be
reachable. The digits need not be consecutive, and the map needs no outer wall.

**Cost.** $O(c \log c + kc + 2^k k^2)$ time and $O(c + 2^k k)$ memory, for $c$ cells
and $k \le 10$ markers.
"""

from dataclasses import dataclass
from functools import cached_property
from string import digits

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points, neighbours
from advent.toolkit.parsing import parse_grid, read_lines
from advent.toolkit.search import breadth_first
from advent.toolkit.tours import cheapest_tours

Distances = list[list[int]]  # distances[a][b] is the fewest steps from marker a to b


@dataclass(frozen=True)
class Maze:
    """The open cells, and the cells of the markers in the order of their digits."""

    cells: set[Point]
    markers: list[Point]

    @cached_property
    def distances(self) -> Distances:
        """Return the fewest steps between each pair of markers."""
        return measure(self.cells, self.markers)


def parse(text: str) -> Maze:
    """Return the maze."""
    rows = parse_grid(read_lines(text), "#." + digits)
    markers = sorted((rows[y][x], (x, y)) for x, y in find_points(rows, digits))
    names = {name for name, _ in markers}
    if "0" not in names or len(names) < len(markers):
        raise InputError("the map must have a 0, and no digit twice")
    return Maze(find_points(rows, "." + digits), [cell for _, cell in markers])


def measure(cells: set[Point], markers: list[Point]) -> Distances:
    """Return the table of distances, from one search for each row."""
    index = {cell: number for number, cell in enumerate(sorted(cells))}
    exits = [[index[n] for n in neighbours(cell) if n in index] for cell in index]
    stops = [index[marker] for marker in markers]
    distances = []
    for start in stops:
        steps = dict(breadth_first(start, exits.__getitem__))
        if not all(stop in steps for stop in stops):
            raise InputError("some marker can't be reached from 0")
        distances.append([steps[stop] for stop in stops])
    return distances


def part1(maze: Maze) -> int:
    """Return the fewest steps that start at 0 and visit every marker."""
    return min(cheapest_tours(maze.distances).values())


def part2(maze: Maze) -> int:
    """Return the fewest steps that visit every marker and come back to 0."""
    ends = cheapest_tours(maze.distances)
    return min(steps + maze.distances[last][0] for last, steps in ends.items())
