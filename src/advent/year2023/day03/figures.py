"""Figures for Gear Ratios."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2023.day03 import frame, parse


def frames() -> Canvas:
    """A grid in which the rectangle around 204 holds a star, and that of 58 none."""
    text = sample(2023, 3)
    rows, (numbers, symbols) = text.splitlines(), parse(text)
    around = {number.value: frame(number) for number in numbers}
    digits = {(x, y): rows[y][x] for x, y in find_points(rows, "0123456789")}
    canvas = board(
        range(len(rows[0])),
        range(len(rows)),
        {"blue": around[204], "orange": around[58], "solid": symbols},
        labels=digits | symbols,
    )
    legend: dict[Tone, str] = {"blue": "frame of 204", "orange": "frame of 58"}
    return canvas.explain({**legend, "solid": "symbol"})
