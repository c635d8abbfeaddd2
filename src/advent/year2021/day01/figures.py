"""Figures for Sonar Sweep."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.year2021.day01 import parse


def windows() -> Canvas:
    """Two windows of three depths share 103 and 101. One has 99, the other 98."""
    depths = parse(sample(2021, 1))[:6]
    canvas = board(
        range(6),
        range(2),
        {
            "faint": [(2, 0), (3, 0), (2, 1), (3, 1)],
            "orange": [(1, 0)],
            "blue": [(4, 1)],
        },
        labels={(x, y): depth for x, depth in enumerate(depths) for y in range(2)},
        cell=44,
    )
    for y, start in enumerate((1, 2)):
        total = sum(depths[start : start + 3])
        canvas.text((5.7, y), f"sum {total}", anchor="start")
    return canvas.explain({"orange": "leaves", "faint": "shared", "blue": "enters"})
