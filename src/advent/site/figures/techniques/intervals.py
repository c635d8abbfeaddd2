"""Figures for the guide to intervals."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import intervals
from advent.year2021.day22 import intersect, subtract


def operations() -> Canvas:
    """A long bar and a short one, their common part, and the two ends left over."""
    a, b = (1, 9), (4, 6)
    return intervals(
        {
            "a": [(*a, "blue")],
            "b": [(*b, "orange")],
            "both": [(*intersect(a, b), "green")],
            "a only": [(*span, "green") for (span,) in subtract((a,), (b,))],
        }
    )
