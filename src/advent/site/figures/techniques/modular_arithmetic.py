"""Figures for the guide to modular arithmetic."""

from itertools import pairwise
from math import cos, sin, tau

from advent.drawing.canvas import Canvas, Point
from advent.drawing.layouts import Panels

MARKS = 10


def place(mark: int, radius: float) -> Point:
    """Return where a mark is, clockwise from the top of the dial."""
    angle = tau * mark / MARKS
    return radius * sin(angle), -radius * cos(angle)


def dial(step: int) -> Canvas:
    """Return a dial with the marks that equal steps from 0 can reach."""
    reached = [step * count % MARKS for count in range(MARKS + 1)]
    canvas = Canvas(title=f"Steps of {step}")
    for start, end in sorted(set(pairwise(reached))):
        canvas.line([place(start, 80), place(end, 80)], arrow=True)
    for mark in range(MARKS):
        canvas.dot(place(mark, 96), "blue" if mark in reached else "plain", mark, 14)
    return canvas.explain({"blue": "reached from 0"})


def dials() -> Panels:
    """On a dial of ten, steps of 3 reach every mark, and steps of 4 the even ones."""
    return Panels([dial(3), dial(4)])
