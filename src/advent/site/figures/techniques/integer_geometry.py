"""Figures for the guide to integer geometry."""

from itertools import product

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.plots import polygons


def lattice() -> Canvas:
    """A triangle with four grid points on its edges and ten inside."""
    corners = [(0, 0), (6, 2), (1, 4)]
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
    canvas = polygons([(corners, "plain")])
    for x, y in product(range(7), range(5)):
        side = min(
            (bx - ax) * (y - ay) - (by - ay) * (x - ax) for (ax, ay), (bx, by) in edges
        )
        if side >= 0:
            tone: Tone = "blue" if side else "orange"
            canvas.dot((x, y), tone, radius=4)
    return canvas.explain({"orange": "on the boundary", "blue": "inside"})
