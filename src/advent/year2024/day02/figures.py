"""Figures for Red-Nosed Reports."""

from advent.drawing.canvas import Canvas
from advent.drawing.layouts import Panels
from advent.year2024.day02 import climbs, first_fault


def suspects() -> Panels:
    """In 1 2 5 3 4 the level before the drop goes, and in 1 3 5 2 7 the one after."""
    panels = []
    for levels in [1, 2, 5, 3, 4], [1, 3, 5, 2, 7]:
        fault = first_fault(levels) or 0
        ends = fault - 1, fault
        [culprit] = [i for i in ends if climbs(levels[:i] + levels[i + 1 :])]
        points = list(enumerate(levels))
        canvas = Canvas((46, -22), title=f"Remove the {levels[culprit]}")
        canvas.line(points, "plain").line(points[fault - 1 : fault + 1], "orange")
        canvas.line([points[culprit - 1], points[culprit + 1]], "blue")
        for index, level in points:
            canvas.dot(
                (index, level), "orange" if index in ends else "plain", level, radius=11
            )
        panels.append(
            canvas.explain({"orange": "first bad step", "blue": "step after removal"})
        )
    return Panels(panels)
