"""Figures for Trench Map."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2021.day20 import enhance, parse, to_index


def weights() -> Canvas:
    """A window's cells are worth 256 down to 1. The lit ones are 256, 16 and 1."""
    cells = [(x, y) for y in range(3) for x in range(3)]
    windows = [("." * place + "#").ljust(9, ".") for place in range(9)]
    worth = {c: to_index(w) for c, w in zip(cells, windows, strict=True)}
    canvas = board(range(3), range(3), {"blue": cells[::4]}, labels=worth, cell=44)
    return canvas.explain({"blue": "lit"})


def blinking() -> Steps:
    """A stored square grows at each step, while everything outside it blinks."""
    algorithm, image = parse(sample(2021, 20))
    frames = []
    for step in range(5):
        margin = 6 - step
        rows = [""] * margin + image.rows + [""] * margin
        view = [row.center(len(rows), image.background) for row in rows]
        lit = find_points(view, "#")
        count = "infinitely many" if image.background == "#" else len(lit)
        side = range(len(view))
        canvas = board(
            side, side, {"blue": lit}, cell=18, title=f"Step {step}: {count} lit"
        )
        low, high = margin - 0.5, len(view) - margin - 0.5
        canvas.line(
            [(low, low), (high, low), (high, high), (low, high), (low, low)], "orange"
        )
        frames.append(
            canvas.explain({"blue": "lit", "orange": "edge of the stored rows"})
        )
        image = enhance(image, algorithm)
    return Steps(frames)
