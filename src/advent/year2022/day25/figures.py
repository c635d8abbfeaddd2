"""Figures for Full of Hot Air."""

from advent.drawing.canvas import Canvas, Tone
from advent.year2022.day25 import to_snafu


def fives() -> Canvas:
    """The numbers −2 to 12 in groups of five, each centred on a multiple of five."""
    canvas = Canvas((29, 31))
    for value in range(-2, 13):
        tone: Tone = "plain" if (value + 2) // 5 % 2 else "blue"
        canvas.box((value - 0.5, 0), (value + 0.5, 1), tone, to_snafu(value))
        canvas.text((value, -0.45), str(value).replace("-", "−"))
    return canvas.explain({"blue": "near 0 or 10", "plain": "near 5"})
