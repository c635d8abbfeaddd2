r"""Reduce the maze to distances between labelled tiles, and search over (tile, level).

A breadth-first search from each labelled tile measures the walks to the others. They
are the same on every level, so they are measured once. Dijkstra's algorithm then runs
on tiles in part one, and on pairs of a tile and a level in part two. A move is one walk
and the jump that ends it.

With $p$ portals, a shortest route stays within $p^2$ levels of the top: a deeper one
enters and leaves two levels by the same pair of portals, and can be cut short between
them. So the search is finite, and finding no route proves that there is none.

**Input.** `AA` and `ZZ` label one tile each, and every other label two. Part two needs
one of those two on the outer edge and the other not. A maze is refused if its open
tiles times its labelled ones exceed 5 million, or if part two tries more than 2 million
moves. Real inputs stay below a tenth of either.

**Cost.** $O(pn)$ to measure $n$ tiles. The search has $O(p^3)$ states with $O(p)$ moves
each at worst, and stops as soon as it reaches the exit.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from string import ascii_uppercase
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points, neighbours
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import breadth_first, cheapest_first

MAX_WALKING = 5_000_000
MAX_MOVES = 2_000_000


class Maze(NamedTuple):
    """The labelled tiles, and the ways between them."""

    start: Point
    goal: Point
    twins: dict[Point, Point]  # the other end of each portal
    outer: set[Point]
    walks: dict[Point, dict[Point, int]]


def read_labels(rows: list[str], floor: set[Point]) -> dict[str, list[Point]]:
    """Return the open tiles that bear each label."""
    letters = {(x, y): rows[y][x] for x, y in find_points(rows, ascii_uppercase)}
    labels, unused = defaultdict(list), set(letters)
    for x, y in sorted(letters):
        for dx, dy in (1, 0), (0, 1):
            second = x + dx, y + dy
            for tile in (x - dx, y - dy), (x + 2 * dx, y + 2 * dy):
                if second in letters and tile in floor:
                    labels[letters[x, y] + letters[second]].append(tile)
                    unused -= {(x, y), second}
    if unused:
        raise InputError("a letter labels no tile (have leading spaces been lost?)")
    for label in sorted({"AA", "ZZ", *labels}):
        if len(labels[label]) != (wanted := 1 if label in ("AA", "ZZ") else 2):
            raise InputError(f"{label} labels {len(labels[label])} tiles, not {wanted}")
    return dict(labels)


def measure(floor: set[Point], ends: set[Point]) -> dict[Point, dict[Point, int]]:
    """Return the steps from each labelled tile to those that it can reach on foot."""
    if len(floor) * len(ends) > MAX_WALKING:
        raise InputError("the maze is too large for its number of portals")
    beside = {tile: floor.intersection(neighbours(tile)) for tile in floor}
    return {
        end: {
            tile: steps
            for tile, steps in breadth_first(end, beside.__getitem__)
            if tile in ends and tile != end
        }
        for end in ends
    }


def parse(text: str) -> Maze:
    """Return the maze, with its corridors reduced to their lengths."""
    expected = "a row of '#', '.', spaces and capital letters"
    rows = [line.match(r"([#. A-Z]+)", expected)[0] for line in read_lines(text)]
    floor = find_points(rows, ".")
    labels = read_labels(rows, floor)
    ends = {tile for tiles in labels.values() for tile in tiles}
    if len(ends) < sum(map(len, labels.values())):
        raise InputError("a tile has two labels")
    [start], [goal] = labels.pop("AA"), labels.pop("ZZ")
    twins = {a: b for pair in labels.values() for a, b in (pair, pair[::-1])}
    xs, ys = zip(*floor, *find_points(rows, "#"), strict=True)
    sides, top_and_foot = (min(xs), max(xs)), (min(ys), max(ys))
    outer = {(x, y) for x, y in twins if x in sides or y in top_and_foot}
    return Maze(start, goal, twins, outer, measure(floor, ends))


def part1(maze: Maze) -> int:
    """Return the fewest steps from AA to ZZ."""

    def moves(here: Point) -> Iterator[tuple[Point, int]]:
        for tile, steps in maze.walks[here].items():
            if tile == maze.goal:
                yield tile, steps
            elif tile in maze.twins:
                yield maze.twins[tile], steps + 1

    fewest = dict(cheapest_first(maze.start, moves))
    if maze.goal not in fewest:
        raise InputError("no route leads from AA to ZZ")
    return fewest[maze.goal]


Place = tuple[Point, int]  # a tile and a level


def part2(maze: Maze) -> int:
    """Return the fewest steps from AA to ZZ on the top level of the recursive maze."""
    if any((a in maze.outer) == (b in maze.outer) for a, b in maze.twins.items()):
        raise InputError("every portal must join the inner edge to the outer edge")
    deepest, tried = (len(maze.twins) // 2) ** 2, count()

    def moves(place: Place) -> Iterator[tuple[Place, int]]:
        here, level = place
        for tile, steps in maze.walks[here].items():
            if next(tried) > MAX_MOVES:
                raise InputError(f"no route was found in {MAX_MOVES:,} moves")
            if tile == maze.goal and level == 0:
                yield (tile, 0), steps
            elif tile in maze.twins:
                new_level = level - 1 if tile in maze.outer else level + 1
                if 0 <= new_level <= deepest:
                    yield (maze.twins[tile], new_level), steps + 1

    for place, steps in cheapest_first((maze.start, 0), moves):
        if place == (maze.goal, 0):
            return steps
    raise InputError("no route leads from AA to ZZ on the top level")
