"""Figures for Cube Conundrum."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.samples import sample
from advent.year2023.day02 import Cubes, parse, peaks


def largest() -> Canvas:
    """Three handfuls in a table. The peaks are 8 red, 9 green and 11 blue."""
    game = parse(sample(2023, 2))[0]
    most, foot = peaks(game), len(game.handfuls) + 0.4
    canvas = Canvas((64, 30))
    for x, colour in enumerate(Cubes._fields):
        canvas.text((x + 0.5, -0.5), colour)
        canvas.box((x, foot), (x + 1, foot + 1), "solid", most[x])
    for y, handful in enumerate(game.handfuls):
        canvas.text((-0.15, y + 0.5), f"handful {y + 1}", anchor="end")
        for x, count in enumerate(handful):
            tone: Tone = "solid" if count == most[x] else "plain"
            canvas.box((x, y), (x + 1, y + 1), tone, count)
    return canvas.text((-0.15, foot + 0.5), "peaks", anchor="end")
