"""Figures for Syntax Scoring."""

from advent.drawing.canvas import Canvas
from advent.year2021.day10 import check


def stack() -> Canvas:
    """The stack of owed closers grows and shrinks, until a wrong closer is read."""
    line = "{[()]<(>"
    canvas = Canvas((40, -30))
    canvas.text((-0.7, -1.2), "read", anchor="end")
    canvas.text((-0.7, 0), "owed", anchor="end")
    for x, bracket in enumerate(line):
        illegal, missing = check(line[: x + 1])
        canvas.dot((x, -1.2), "orange" if illegal else "plain", bracket, radius=13)
        owed = check(line[:x]).missing if illegal else missing
        for y, closer in enumerate(reversed(owed)):
            corners = (x - 0.38, y - 0.5), (x + 0.38, y + 0.5)
            canvas.box(*corners, "blue" if y == len(owed) - 1 else "plain", closer)
    return canvas.explain({"blue": "the only closer allowed", "orange": "illegal"})
