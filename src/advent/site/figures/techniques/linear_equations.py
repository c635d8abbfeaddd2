"""Figures for the guide to linear equations."""

from advent.drawing.layouts import Panels
from advent.drawing.plots import SERIES_TONES, axes
from advent.year2023.day24 import solve_linear


def outcomes() -> Panels:
    """Two lines that cross at (2, 1), two parallel lines, and one line drawn twice."""
    first, panels = (1, 2, 4), []
    for title, second in (
        ("3x + y = 7: one solution", (3, 1, 7)),
        ("2x + 4y = 12: none", (2, 4, 12)),
        ("2x + 4y = 8: a whole line", (2, 4, 8)),
    ):
        canvas = axes([(0, 0), (4, 4)], size=(150, 150), square=True, title=title)
        for tone, (a, b, c) in zip(SERIES_TONES, (first, second), strict=False):
            xs = max(0, (c - 4 * b) / a), min(4, c / a)
            canvas.line([(x, (c - a * x) / b) for x in xs], tone)
        if first[0] * second[1] != first[1] * second[0]:
            x, y = solve_linear([first, second], 2)
            canvas.dot((float(x), float(y)))
        panels.append(canvas.explain({"blue": "x + 2y = 4", "orange": "the other"}))
    return Panels(panels)
