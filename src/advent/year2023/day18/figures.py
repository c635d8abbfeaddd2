"""Figures for Lavaduct Lagoon."""

from itertools import pairwise

from advent.drawing.canvas import Canvas
from advent.drawing.layouts import Steps
from advent.drawing.plots import axes
from advent.year2023.day18 import trace

ELL = [("R", 2), ("D", 2), ("R", 2), ("D", 2), ("L", 4), ("U", 4)]


def strips() -> Steps:
    """Each vertical edge of an L-shaped loop adds or removes the strip to its left."""
    corners = [(x + 1, y) for x, y in trace(ELL)]
    frames, total = [], 0
    for (x, y0), (_, y1) in pairwise(corners):
        if y0 != y1:
            total += x * (y1 - y0)
            title = f"{x} × {y1 - y0} brings the total to {total}".replace("-", "−")
            canvas = axes(
                [(0, 0), (5, 4)],
                "x",
                "y",
                size=(300, 220),
                square=True,
                y_down=True,
                title=title,
            )
            strip = [(0, y0), (x, y0), (x, y1), (0, y1)]
            canvas.polygon(strip, "blue" if y1 > y0 else "orange").line(corners)
            canvas.line([(x, y0), (x, y1)], arrow=True)
            frames.append(canvas.explain({"blue": "added", "orange": "taken away"}))
    return Steps(frames)


def margin() -> Canvas:
    """The centre line of an L-shaped trench leaves a margin half a cell wide."""
    corners = trace(ELL)
    cells = [(x, y) for x in range(5) for y in range(5) if x <= 2 or y >= 2]
    canvas = Canvas(52).cells(cells, "orange").polygon(corners, "blue")
    for x, y in cells:
        canvas.dot((x, y), radius=2.5)
    for x, y in corners[1:]:
        share = "¼" if (x, y) == (2, 2) else "¾"
        shift = (14 if x else -14, 14 if y == 4 else -14)
        canvas.text((x, y), share, shift=shift, size=18)
    canvas.text((0, 2), "½", shift=(-14, 0), size=18)
    return canvas.explain({"blue": "inside the centre line", "orange": "the margin"})
