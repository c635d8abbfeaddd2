"""Figures for Perfectly Spherical Houses in a Vacuum."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Panels
from advent.year2015.day03 import part1, walk


def route(arrows: str, xs: range, ys: range) -> Canvas:
    """Return a walk on a grid, with its starting house marked."""
    houses = walk(arrows)
    canvas = board(
        xs,
        ys,
        {"blue": houses, "green": houses[:1]},
        paths={"solid": houses},
        cell=40,
        title=f"{arrows} visits {part1(arrows)} houses",
    )
    for x in xs:
        canvas.text((x, ys[0] - 0.8), x)
    for y in ys:
        canvas.text((xs[0] - 0.8, y), y)
    return canvas.explain({"green": "start", "blue": "visited"})


def crossing() -> Canvas:
    """A walk of seven moves loops round, and crosses itself at (1, 0)."""
    return route(">>^<vv<", range(-1, 4), range(-1, 2))


def turns() -> Panels:
    """Santa goes right and then down, and the robot goes up, right and down."""
    arrows = ">^>>vv"
    santa, robot = (route(arrows[i::2], range(3), range(-1, 2)) for i in (0, 1))
    santa.title, robot.title = f"Santa: {santa.title}", f"Robot: {robot.title}"
    return Panels([santa, robot])
