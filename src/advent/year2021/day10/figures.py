"""Figures for Syntax Scoring."""

from advent.drawing.canvas import Canvas
from advent.year2021.day10 import scan


def stack() -> Canvas:
    """The stack of expected brackets grows and shrinks, until a wrong one is read."""
    line = "{[()]<(>"
    canvas = Canvas((40, -30))
    canvas.text((-0.7, -1.2), "read", anchor="end")
    canvas.text((-0.7, 0), "stack", anchor="end")
    for x, bracket in enumerate(line):
        illegal, closers = scan(line[: x + 1])
        canvas.dot((x, -1.2), "orange" if illegal else "plain", bracket, radius=13)
        for y, closer in enumerate(closers):
            corners = (x - 0.38, y - 0.5), (x + 0.38, y + 0.5)
            canvas.box(*corners, "blue" if y == len(closers) - 1 else "plain", closer)
    return canvas.explain({"blue": "must close next", "orange": "illegal"})
