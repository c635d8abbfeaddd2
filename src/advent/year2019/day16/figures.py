"""Figures for Flawed Frequency Transmission."""

import numpy as np

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2019.day16 import repeated_sums, runs


def patterns() -> Canvas:
    """Sixteen patterns, one to a row. Their runs of plus and minus grow longer."""
    size = 16
    signs = {
        (x, output): "+" if sign > 0 else "−"
        for output, start, stop, sign in runs(size)
        for x in range(start, stop)
    }
    plus = {cell for cell, sign in signs.items() if sign == "+"}
    places = range(size)
    canvas = board(
        places,
        places,
        {"blue": plus, "orange": signs.keys() - plus},
        labels=signs,
        cell=22,
    )
    for place in places[::3]:
        canvas.text((place, -1), place).text((-0.8, place), place, anchor="end")
    return canvas.text((7.5, -2), "input digit")


def parities() -> Canvas:
    """The odd weights form nested triangles, and are evenly spaced at powers of 2."""
    impulse = np.zeros(17, dtype=np.int32)
    impulse[0] = 1
    phases, powers = range(1, 17), (1, 2, 4, 8, 16)
    odd = [
        (int(x), y)
        for y in phases
        for x in np.flatnonzero(repeated_sums(impulse, y, 2))
    ]
    regular = [(x, y) for x, y in odd if y in powers]
    canvas = board(range(17), phases, {"blue": odd, "orange": regular}, cell=20)
    for power in powers:
        canvas.text((-0.8, power), power, anchor="end")
    for x in range(0, 17, 4):
        canvas.text((x, 0), x)
    canvas.text((8, -1), "places back")
    return canvas.explain({"blue": "odd weight", "orange": "the same, at a power of 2"})
