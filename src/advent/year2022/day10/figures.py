"""Figures for Cathode-Ray Tube."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.year2022.day10 import HEIGHT, WIDTH, lit_pixels, parse, register_values


def beam() -> Canvas:
    """In 12 cycles the beam crosses 12 columns, lighting those under the sprite."""
    values = register_values(parse(sample(2022, 10)))[:12]
    lit = [(x, x) for x, _ in lit_pixels(values)]
    sprite = [(x + dx, y) for y, x in enumerate(values) for dx in (-1, 0, 1)]
    canvas = board(range(14), range(12), {"blue": sprite, "solid": lit}, cell=22)
    for y, value in enumerate(values):
        if (y, y) not in lit:
            canvas.dot((y, y), "plain", radius=5)
        canvas.text((-1, y), f"X={value}", anchor="end", size=13)
    for x in range(14):
        canvas.text((x, -1), x, size=12)
    return canvas.explain({"blue": "sprite", "solid": "beam on the sprite"})


def screen() -> Canvas:
    """A screen of 40 by 6 pixels, on which the lit ones spell ELFSCOPE."""
    lit = lit_pixels(register_values(parse(sample(2022, 10))))
    return board(range(WIDTH), range(HEIGHT), {"solid": lit}, cell=11)
