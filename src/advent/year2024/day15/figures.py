"""Figures for Warehouse Woes."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import ARROW_STEPS, Point, find_points
from advent.year2024.day15 import Floor, gather, move, parse, set_up, wide_move, widen

DIRECTIONS = {"<": "left", ">": "right", "^": "up", "v": "down"}


def drawn(floor: Floor, robot: Point, picked: list[Point], title: str) -> Canvas:
    """Return a map with its robot, and with some tiles picked out."""
    rows = ["".join(tiles) for tiles in floor]
    marks = find_points(rows, "O[]")
    canvas = grid(rows, {"blue": marks, "orange": picked}, cell=22, title=title)
    return canvas.dot(robot, "green", radius=8).explain(
        {"solid": "wall", "green": "robot", "blue": "box"}
    )


def row() -> Panels:
    """A push on two boxes changes only the tile ahead and the gap behind them."""
    floor, robot = set_up(["########", "#@OO.O.#", "########"])
    before = drawn(floor, robot, [], "Before a move to the right")
    after = drawn(floor, move(floor, robot, ">"), [(4, 1)], "After it")
    return Panels([before, after.explain({"orange": "box in the former gap"})])


def pile() -> Steps:
    """A robot pushes three wide boxes up at once, until one half meets a wall."""
    rows, moves = parse(sample(2024, 15))
    floor, (x, y) = set_up(widen(rows))
    frames = []
    for arrow in moves[:6]:
        dx, dy = ARROW_STEPS[arrow]
        load = gather(floor, (x + dx, y + dy), dx, dy)
        jams = floor[y + dy][x + dx] != "." and not load
        title = f"Next move: {DIRECTIONS[arrow]}" + ", which jams" * jams
        canvas = drawn(floor, (x, y), list(load), title)
        frames.append(canvas.explain({"orange": "box that will move"}))
        x, y = wide_move(floor, (x, y), arrow)
    return Steps(frames)
