r"""Run Dijkstra's algorithm on (junction, heading), then sweep its results backwards.

Corridors offer no choice, so each is walked at most once in either direction and
becomes a single move. The search stops when the scores pass that of the first arrival
at the end. A move is on a best path if it leads to a state that is, and its cost is
exactly the difference between their two scores. Every move costs something, so one
pass over the states from dearest to cheapest settles that for all of them.

**Cost.** $O(n + j \log j)$ time and $O(n)$ memory, for $n$ tiles and $j$ junctions.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.search import cheapest_first
from advent.year2024.day16 import TURN

Pose = tuple[int, int]  # a tile's index, and what a step forward adds to it


class Corridor(NamedTuple):
    """The way from one junction to the next."""

    heading: int  # on leaving
    arrival: Pose
    cost: int
    tiles: list[int]


@dataclass(frozen=True)
class FlatMaze:
    """The rows joined into one string, and the corridors found so far, by junction."""

    tiles: str
    width: int
    corridors: dict[int, list[Corridor]] = field(default_factory=dict)

    @cached_property
    def scores(self) -> dict[Pose, int]:
        """The least score of each state, cheapest first, as far as the end's."""
        return search(self)


def parse(text: str) -> FlatMaze:
    """Return the maze."""
    rows = text.splitlines()
    return FlatMaze("".join(rows), len(rows[0]))


def walk(maze: FlatMaze, tile: int, heading: int) -> Corridor | None:
    """Return the corridor that leaves a tile, or None for a wall or a dead end."""
    tiles, step, turns, passed = maze.tiles, heading, 0, []
    side = maze.width if abs(step) == 1 else 1  # a step at right angles
    while tiles[tile + step] != "#":
        tile += step
        passed.append(tile)
        left, right = tiles[tile - side] != "#", tiles[tile + side] != "#"
        if tiles[tile] != "." or left + right + (tiles[tile + step] != "#") > 1:
            return Corridor(heading, (tile, step), len(passed) + TURN * turns, passed)
        if left or right:
            step, side = (-side if left else side), abs(step)
            turns += 1
    return None


def ways_on(maze: FlatMaze, state: Pose) -> Iterator[tuple[Corridor, int]]:
    """Yield each corridor from a junction, with the cost of facing and walking it."""
    tile, facing = state
    if tile not in maze.corridors:
        ways = (walk(maze, tile, step) for step in (1, maze.width, -1, -maze.width))
        maze.corridors[tile] = [way for way in ways if way]
    for way in maze.corridors[tile]:
        turns = 0 if way.heading == facing else 2 if way.heading == -facing else 1
        yield way, TURN * turns + way.cost


def search(maze: FlatMaze) -> dict[Pose, int]:
    """Return the least score of every state that costs no more than the end."""
    scores: dict[Pose, int] = {}
    best = None
    for state, score in cheapest_first(
        (maze.tiles.index("S"), 1),
        lambda state: [(way.arrival, cost) for way, cost in ways_on(maze, state)],
    ):
        if best is not None and score > best:
            break
        scores[state] = score
        if maze.tiles[state[0]] == "E":
            best = score
    if best is None:
        raise InputError("no path leads from 'S' to 'E'")
    return scores


def best_indices(maze: FlatMaze) -> set[int]:
    """Return the tiles that are on at least one cheapest path."""
    scores, end = maze.scores, maze.tiles.index("E")
    on_best_path = {state for state in scores if state[0] == end}
    tiles = {maze.tiles.index("S")}
    for state, score in reversed(scores.items()):
        for way, cost in ways_on(maze, state):
            if way.arrival in on_best_path and score + cost == scores[way.arrival]:
                on_best_path.add(state)
                tiles.update(way.tiles)
    return tiles


def part1(maze: FlatMaze) -> int:
    """Return the least score of a path from the start to the end."""
    return max(maze.scores.values())


def part2(maze: FlatMaze) -> int:
    """Return the number of tiles that are on at least one cheapest path."""
    return len(best_indices(maze))
