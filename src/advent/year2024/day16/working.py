"""One best path, a straight leg at a time, and the tiles on all of them."""

from collections.abc import Iterator
from itertools import groupby

from advent.toolkit.steps import Step
from advent.year2024.day16 import (
    Maze,
    best_tiles,
    end_scores,
    lowest_scores,
    moves_into,
)

COMPASS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


def drawing(maze: Maze) -> list[str]:
    """Return the rows of the maze."""
    width, height = (max(axis) + 2 for axis in zip(*maze.floor, strict=True))
    symbols = dict.fromkeys(maze.floor, ".") | {maze.start: "S", maze.end: "E"}
    return [
        "".join(symbols.get((x, y), "#") for x in range(width)) for y in range(height)
    ]


def show_part1(maze: Maze) -> Iterator[Step]:
    """Yield the score at the end of each leg of one best path."""
    scores, rows, route = lowest_scores(maze), drawing(maze), [maze.start]
    ends = end_scores(maze, scores)
    path = [min(ends, key=ends.__getitem__)]
    while score := scores[path[-1]]:
        ways = moves_into(path[-1])
        path.append(next(way for way, cost in ways if scores.get(way) == score - cost))
    for heading, leg in groupby(reversed(path), key=lambda state: state[2:]):
        *_, last = leg
        route = [*route, last[:2]]
        title = f"Facing {COMPASS[heading]}, as far as {last[:2]}"
        yield Step(title, {"score": scores[last]}, grid=rows, lines={"path": [route]})


def show_part2(maze: Maze) -> Iterator[Step]:
    """Yield the score for each heading at the end, and the tiles on the best paths."""
    for state, score in end_scores(maze, lowest_scores(maze)).items():
        yield Step(f"At the end, facing {COMPASS[state[2:]]}", {"score": score})
    tiles = sorted(best_tiles(maze))
    points = {"on a best path": tiles}
    yield Step(
        "All best paths", {"tiles": len(tiles)}, grid=drawing(maze), points=points
    )
