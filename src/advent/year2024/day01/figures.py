"""Figures for Historian Hysteria."""

from advent.drawing.canvas import Canvas
from advent.drawing.samples import sample
from advent.year2024.day01 import parse


def ranks() -> Canvas:
    """The sample's lists, sorted, with the distances 0, 0, 5, 5 and 0 between."""
    left, right = map(sorted, parse(sample(2024, 1)))
    canvas = Canvas((56, 80))
    for y, name in (0, "left"), (1, "right"):
        canvas.text((-0.6, y), name, anchor="end")
    for x, (a, b) in enumerate(zip(left, right, strict=True)):
        canvas.line([(x, 0), (x, 1)], "plain").text((x, 0.5), abs(a - b), shift=(10, 0))
        canvas.dot((x, 0), "plain", a, radius=15).dot((x, 1), "plain", b, radius=15)
    return canvas
