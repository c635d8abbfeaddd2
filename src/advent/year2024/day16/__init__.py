r"""Run Dijkstra's algorithm on tiles and headings, then walk its scores backwards.

A state is a tile and a heading. A move is a step forward for 1, or a quarter turn for
1,000. Part one is the lowest score of any state at the end. A move is on a best path if
it leads to a state that is, and its cost is exactly the difference between their two
scores. Part two follows such moves back from the end's best states.

**Cost.** $O(n \log n)$ time and $O(n)$ memory for $n$ tiles.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points

TURN = 1000

State = tuple[int, int, int, int]  # x, y, dx, dy, with y growing downwards


class Maze(NamedTuple):
    """The tiles that aren't walls, and the two that are marked."""

    floor: set[Point]
    start: Point
    end: Point


def parse(text: str) -> Maze:
    """Return the maze."""
    rows = text.splitlines()
    [start], [end] = find_points(rows, "S"), find_points(rows, "E")
    return Maze(find_points(rows, ".SE"), start, end)


def moves(maze: Maze, state: State) -> list[tuple[State, int]]:
    """Return each state that is one move away, with the cost of that move."""
    x, y, dx, dy = state
    options = [((x, y, dy, -dx), TURN), ((x, y, -dy, dx), TURN)]
    if (x + dx, y + dy) in maze.floor:
        options.append(((x + dx, y + dy, dx, dy), 1))
    return options


def lowest_scores(maze: Maze) -> dict[State, int]:
    """Return the lowest score with which the reindeer can be in each state."""
    scores = {}
    heap = [(0, (*maze.start, 1, 0))]
    while heap:
        score, state = heappop(heap)
        if state in scores:
            continue
        scores[state] = score
        for after, cost in moves(maze, state):
            heappush(heap, (score + cost, after))
    return scores


def end_scores(maze: Maze, scores: dict[State, int]) -> dict[State, int]:
    """Return the scores of the states on the end tile."""
    ends = {state: score for state, score in scores.items() if state[:2] == maze.end}
    if not ends:
        raise InputError("no path leads from 'S' to 'E'")
    return ends


def part1(maze: Maze) -> int:
    """Return the lowest score of a path from the start to the end."""
    return min(end_scores(maze, lowest_scores(maze)).values())


def moves_into(state: State) -> list[tuple[State, int]]:
    """Return each state that could come just before one, with the cost of the move."""
    x, y, dx, dy = state
    behind = x - dx, y - dy, dx, dy
    return [((x, y, dy, -dx), TURN), ((x, y, -dy, dx), TURN), (behind, 1)]


def best_tiles(maze: Maze) -> set[Point]:
    """Return the tiles that are on at least one best path."""
    scores = lowest_scores(maze)
    ends = end_scores(maze, scores)
    waiting = [state for state in ends if ends[state] == min(ends.values())]
    on_best_path = set(waiting)
    while waiting:
        state = waiting.pop()
        for before, cost in moves_into(state):
            tight = scores.get(before) == scores[state] - cost
            if tight and before not in on_best_path:
                on_best_path.add(before)
                waiting.append(before)
    return {(x, y) for x, y, _, _ in on_best_path}


def part2(maze: Maze) -> int:
    """Return the number of tiles that are on at least one best path."""
    return len(best_tiles(maze))
