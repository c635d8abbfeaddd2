"""Figures for Reindeer Maze."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.samples import sample
from advent.year2024.day16 import best_tiles, fast, parse


def two_arrivals() -> Canvas:
    """Two routes round a pillar meet below E, one facing west and the other north."""
    canvas = grid(["#####", "#E###", "#...#", "#.#.#", "#.S.#", "#####"], cell=40)
    canvas.line([(2.3, 4), (3, 4), (3, 2), (1.2, 2)], "orange", arrow=True)
    canvas.line([(1.7, 4), (1, 4), (1, 2.2)], "blue", arrow=True)
    return canvas.explain(
        {"solid": "wall", "orange": "2,005, facing west", "blue": "3,003, facing north"}
    )


def junctions() -> Canvas:
    """The sample maze, with the few tiles at which the search stops."""
    text = sample(2024, 16)
    maze = fast.parse(text)
    stops = [(tile % maze.width, tile // maze.width) for tile, _ in maze.scores]
    return grid(text.split(), {"blue": stops}).explain(
        {"solid": "wall", "blue": "junction"}
    )


def best_paths() -> Canvas:
    """The sample maze's cheapest paths, which part and meet again."""
    text = sample(2024, 16)
    tiles = best_tiles(parse(text))
    canvas = grid(text.split(), {"green": tiles}, title=f"{len(tiles)} tiles")
    return canvas.explain({"solid": "wall", "green": "on a best path"})
