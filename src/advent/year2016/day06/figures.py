"""Figures for Signals and Noise."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.samples import sample
from advent.year2016.day06 import parse, part1


def voting() -> Canvas:
    """Six lines of four letters. The columns have three each of s, n, o and w."""
    text = sample(2016, 6)
    rows, message = text.split(), part1(parse(text))
    votes = [
        (x, y)
        for y, row in enumerate(rows)
        for x, letter in enumerate(row)
        if letter == message[x]
    ]
    canvas, foot = grid(rows, {"blue": votes}, cell=30), len(rows)
    for x, letter in enumerate(message):
        canvas.line([(x, foot - 0.4), (x, foot + 0.3)], arrow=True)
        canvas.box((x - 0.5, foot + 0.4), (x + 0.5, foot + 1.4), "blue", letter)
    return canvas.explain({"blue": "commonest in its column"})
