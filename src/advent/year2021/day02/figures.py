"""Figures for Dive!"""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2021.day02 import aimed_depth, distance, parse


def courses() -> Canvas:
    """The sample's course twice: as a staircase, and as slopes of 0, 2, −1 and 3."""
    course = parse(sample(2021, 2))
    so_far = [course[:length] for length in range(len(course) + 1)]
    stairs = [(distance(c), sum(command.down for command in c)) for c in so_far]
    slopes = [(distance(c), aimed_depth(c)) for c in so_far]
    canvas = axes(stairs + slopes, "horizontal position", "depth", y_down=True)
    canvas.line(stairs, "orange").line(slopes, "blue")
    return canvas.explain({"orange": "part one", "blue": "part two"})
