"""Figures for Dive!"""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2021.day02 import parse
from advent.year2021.day02.working import track


def courses() -> Canvas:
    """The sample's course twice: as a staircase, and as slopes of 0, 2, −1 and 3."""
    states = [(0, 0, 0), *track(parse(sample(2021, 2)))]
    stairs = [(position, aim) for position, aim, _ in states]
    slopes = [(position, depth) for position, _, depth in states]
    canvas = axes(stairs + slopes, "horizontal position", "depth", y_down=True)
    canvas.line(stairs, "orange").line(slopes, "blue")
    return canvas.explain({"orange": "part one", "blue": "part two"})
