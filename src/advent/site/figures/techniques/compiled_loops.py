"""Figures for the guide to compiled loops."""

from itertools import pairwise

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2020.day23 import following, link


def chase() -> Canvas:
    """In an array of six entries, slot 4 leads to 6, slot 6 to 3, and slot 3 to 1."""
    after, slots = link([4, 6, 3, 1, 5, 2]), range(1, 7)
    route = [4, *following(after, 4)][:4]
    canvas = board(
        slots,
        range(1),
        {"blue": [(slot, 0) for slot in route]},
        labels={(slot, 0): after[slot] for slot in slots},
        cell=44,
    )
    for slot in slots:
        canvas.text((slot, 0.8), slot)
    lanes = (-1, 0, -0.2), (-1.5, 0.2, 0.2), (-1, -0.2, 0)  # so that no arrows touch
    for (top, leave, land), (a, b) in zip(lanes, pairwise(route), strict=True):
        x0, x1 = a + leave, b + land
        canvas.line([(x0, -0.5), (x0, top), (x1, top), (x1, -0.5)], arrow=True)
    canvas.text((0.3, 0), "value", anchor="end")
    return canvas.text((0.3, 0.8), "index", anchor="end")
