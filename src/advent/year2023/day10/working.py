"""The loop with its farthest tile, and then the enclosed tiles of each row."""

from collections.abc import Iterator
from itertools import groupby

from advent.toolkit.steps import Step
from advent.year2023.day10 import Maze, enclosed, part1


def show_part1(maze: Maze) -> Iterator[Step]:
    """Yield each step of the walk, and then a picture of the loop."""
    tiles = list(maze.loop)
    for steps, tile in enumerate(tiles):
        title = f"Step {steps}" if steps else "Under S"
        yield Step(title, {"tile": str(tile), "pipe": maze.loop[tile]})
    yield Step(
        "The whole loop",
        {"length": len(tiles), "farthest": part1(maze)},
        points={"S": tiles[:1], "farthest": [tiles[part1(maze)]]},
        lines={"loop": [[*tiles, tiles[0]]]},
    )


def show_part2(maze: Maze) -> Iterator[Step]:
    """Yield each row that has enclosed tiles, and then a picture of them all."""
    inside, tiles = list(enclosed(maze)), list(maze.loop)
    for y, row in groupby(inside, key=lambda tile: tile[1]):
        xs = [str(x) for x, _ in row]
        yield Step(f"Row y = {y}", {"enclosed": len(xs), "at x": " ".join(xs)})
    yield Step(
        "In all",
        {"enclosed": len(inside)},
        points={"enclosed": inside},
        lines={"loop": [[*tiles, tiles[0]]]},
    )
