"""Figures for Tuning Trouble."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2022.day06 import marker_end


def sliding() -> Canvas:
    """A window slides along abbacbda. The fourth, acbd, has four different letters."""
    stream = "abbacbda"
    xs, ys = range(len(stream)), range(marker_end(stream, 4) - 3)
    inside = [(x, y) for y in ys for x in range(y, y + 4)]
    letters = {(x, y): stream[x] for y in ys for x in xs}
    canvas = board(xs, ys, {"blue": inside}, labels=letters)
    for y in ys:
        different = len(set(stream[y : y + 4]))
        canvas.text((-0.8, y), f"{y + 4} read", anchor="end")
        canvas.text((len(stream) - 0.2, y), f"set of {different}", anchor="start")
    return canvas.explain({"blue": "the window"})
