"""Figures for Secret Entrance."""

from itertools import pairwise

from advent.drawing.canvas import Canvas
from advent.drawing.samples import sample
from advent.year2025.day01 import DIAL, parse
from advent.year2025.day01.fast import positions, zeros_reached


def unrolled() -> Canvas:
    """Seven turns as arrows along a line. They reach a multiple of 100 seven times."""
    turns = parse(sample(2025, 1))
    canvas = Canvas((0.9, 28))
    marks = range(DIAL, 4 * DIAL, DIAL)
    for x in marks:
        canvas.line([(x, -0.5), (x, len(turns) - 0.5)], "faint").text((x, -1), x)
    canvas.text((370, -1), "zeros")
    for y, (before, after) in enumerate(pairwise(positions(turns))):
        name = f"{'R' if after > before else 'L'}{abs(after - before)}"
        canvas.text((30, y), name, anchor="end")
        for x in marks:
            if x != before and min(before, after) <= x <= max(before, after):
                canvas.dot((x, y), "orange", radius=8)
        canvas.line([(before, y), (after, y)], arrow=True)
        canvas.text((370, y), zeros_reached(before, after))
    return canvas.explain({"orange": "a click that reaches 0"})
