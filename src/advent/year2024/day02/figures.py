"""Figures for Red-Nosed Reports."""

from advent.drawing.canvas import Canvas
from advent.drawing.layouts import Panels
from advent.year2024.day02 import is_safe, removals


def suspects() -> Panels:
    """In 1 2 5 3 4 the level before the drop goes, and in 1 3 5 2 7 the one after."""
    panels = []
    for levels in [1, 2, 5, 3, 4], [1, 3, 5, 2, 7]:
        culprit = [is_safe(shorter) for shorter in removals(levels)].index(True)
        points = list(enumerate(levels))
        canvas = Canvas((46, -22), title=f"Remove the {levels[culprit]}")
        canvas.line(points, "plain").line(points[2:4], "orange")
        canvas.line([points[culprit - 1], points[culprit + 1]], "blue")
        for point in points:
            canvas.dot(point, "plain", point[1], radius=11)
        legend = canvas.explain({"orange": "bad step", "blue": "step after removal"})
        panels.append(legend)
    return Panels(panels)
