"""Figures for The Tyranny of the Rocket Equation."""

from advent.drawing.canvas import Canvas
from advent.year2019.day01 import loads


def shrinking() -> Canvas:
    """Bars for a mass of 1000 and its five loads of fuel: 331, 108, 34, 9 and 1."""
    canvas = Canvas((0.32, 26))
    for row, mass in enumerate([1000, *loads(1000)]):
        canvas.box((0, row - 0.35), (mass, row + 0.35), "orange" if row else "blue")
        canvas.text((0, row), mass, anchor="end", shift=(-8, 0))
    return canvas.explain({"blue": "module", "orange": "fuel"})
