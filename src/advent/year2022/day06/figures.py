"""Figures for Tuning Trouble."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2022.day06 import run_lengths


def runs() -> Canvas:
    """The run of distinct letters as abbacbd is read: a, ab, b, ba, bac, acb, acbd."""
    stream = "abbacbd"
    places = range(len(stream))
    lengths = list(run_lengths(stream))
    run = [(x, y) for y in places for x in range(y - lengths[y] + 1, y + 1)]
    read = {(x, y): stream[x] for y in places for x in range(y + 1)}
    canvas = board(places, places, {"blue": run}, labels=read)
    for y, length in enumerate(lengths):
        canvas.text((-0.8, y), f"{y + 1} read", anchor="end")
        canvas.text((len(stream) - 0.2, y), f"length {length}", anchor="start")
    return canvas.explain({"blue": "the run"})
