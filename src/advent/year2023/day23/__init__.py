"""Shrink the maze to its junctions, and try every route by depth-first search.

Each run of tiles with two neighbours becomes one weighted edge. Part one searches the
edges that the slopes allow. Part two searches them all, and ends each route at the
junction before the goal, since a hike that leaves it any other way can't finish.
Nothing is assumed about the layout: dead ends and parallel corridors are allowed.

**Cost.** Linear in the tiles to build the graph. The search visits each partial route,
and their number grows exponentially with the junctions.
"""

from itertools import pairwise
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import ARROW_STEPS, Point, neighbours

Tiles = dict[Point, str]  # each path and slope
Corridor = list[Point]  # the tiles from one junction to the next, both included
Graph = dict[Point, dict[Point, int]]  # junction -> next junction -> steps


class Trails(NamedTuple):
    """The open tiles, each corridor in both directions, and the hike's two ends."""

    tiles: Tiles
    corridors: list[Corridor]
    start: Point
    goal: Point


def find_corridors(tiles: Tiles) -> list[Corridor]:
    """Return the way from each junction, through each neighbour, to the next one."""
    links = {tile: [t for t in neighbours(tile) if t in tiles] for tile in tiles}
    junctions = [tile for tile in tiles if len(links[tile]) != 2]
    corridors = [[tile, first] for tile in junctions for first in links[tile]]
    for corridor in corridors:
        while len(ways := links[corridor[-1]]) == 2:
            corridor.append(ways[1] if ways[0] == corridor[-2] else ways[0])
    return corridors


def parse(text: str) -> Trails:
    """Return the map, with its corridors."""
    rows = text.splitlines()
    tiles = {
        (x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "#"
    }
    start, goal = (rows[0].index("."), 0), (rows[-1].index("."), len(rows) - 1)
    return Trails(tiles, find_corridors(tiles), start, goal)


def is_downhill(tiles: Tiles, corridor: Corridor) -> bool:
    """Return whether every step from a slope goes the way that it points."""
    return all(
        ARROW_STEPS[tiles[a]] == (b[0] - a[0], b[1] - a[1])
        for a, b in pairwise(corridor)
        if tiles[a] != "."
    )


def make_graph(corridors: list[Corridor]) -> Graph:
    """Return the steps in the longest corridor from each junction to each next one."""
    graph: Graph = {}
    for corridor in corridors:
        here, there = corridor[0], corridor[-1]
        exits = graph.setdefault(here, {})
        exits[there] = max(exits.get(there, 0), len(corridor) - 1)
        graph.setdefault(there, {})
    return graph


def longest_hike(graph: Graph, start: Point, goal: Point) -> tuple[int, list[Point]]:
    """Return the steps in the longest hike between two junctions, and its route."""
    best: tuple[int, list[Point]] = -1, []
    route: dict[Point, int] = {}  # the junctions visited, and the steps to each

    def explore(here: Point, steps: int) -> None:
        nonlocal best
        route[here] = steps
        if here != goal:
            for there, length in graph[here].items():
                if there not in route:
                    explore(there, steps + length)
        elif steps > best[0]:
            best = steps, list(route)
        del route[here]

    if start in graph:
        explore(start, 0)
    if not best[1]:
        raise InputError("no path that a hiker may take reaches the bottom row")
    return best


def part1(trails: Trails) -> int:
    """Return the length of the longest hike that obeys the slopes."""
    graph = make_graph([c for c in trails.corridors if is_downhill(trails.tiles, c)])
    steps, _ = longest_hike(graph, trails.start, trails.goal)
    return steps


def dry_hike(trails: Trails) -> tuple[int, list[Point]]:
    """Return the steps and the route of the longest hike that ignores the slopes."""
    graph = make_graph(trails.corridors)
    [(last, length)] = graph[trails.goal].items()
    steps, route = longest_hike(graph, trails.start, last)
    return steps + length, [*route, trails.goal]


def part2(trails: Trails) -> int:
    """Return the length of the longest hike when slopes can be climbed."""
    steps, _ = dry_hike(trails)
    return steps
