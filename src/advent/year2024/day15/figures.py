"""Figures for Warehouse Woes."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2024.day15 import follow, gather, parse, widen


def about_to(rows: list[str], move: str) -> Canvas:
    """Return a map, with the boxes that the next move will shift picked out."""
    width, floor = len(rows[0]), list("".join(rows))
    step = {"<": -1, ">": 1, "^": -width, "v": width}[move]
    load = gather(floor, floor.index("@") + step, step)
    moving = [(tile % width, tile // width) for tile in load]
    direction = {"<": "left", ">": "right", "^": "up", "v": "down"}[move]
    jammed = ", which jams" if follow(rows, move) == rows else ""
    canvas = grid(
        rows,
        {"blue": find_points(rows, "O[]"), "orange": moving},
        cell=26,
        title=f"Next move: {direction}{jammed}",
    )
    return canvas.explain({"orange": "will move", "blue": "stays"})


def row() -> Panels:
    """A robot pushes two boxes up to a third, and then all three are stuck."""
    rows = ["#######", "#@OO.O#", "#######"]
    return Panels([about_to(rows, ">"), about_to(follow(rows, ">"), ">")])


def pile() -> Steps:
    """A robot pushes three wide boxes up at once, until one half meets a wall."""
    rows, moves = parse(sample(2024, 15))
    return Steps(about_to(follow(widen(rows), moves[:i]), moves[i]) for i in range(6))
