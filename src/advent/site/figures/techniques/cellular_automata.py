"""Figures for the guide to cellular automata."""

from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.year2021.day20 import Image, enhance


def glider() -> Steps:
    """Five live cells change shape four times, and end one cell down and across."""
    life = "".join(
        ".#"[n.bit_count() == 3 or (n.bit_count() == 4 and n & 16 > 0)]
        for n in range(512)
    )
    image = Image([".#.", "..#", "###"], ".")
    frames, side = [], range(-1, 5)
    before: set[tuple[int, int]] = set()
    for step in range(5):
        alive = {
            (x - step, y - step)
            for y, row in enumerate(image.rows)
            for x, pixel in enumerate(row)
            if pixel == "#"
        }
        born = alive - before if step else set()
        canvas = board(
            side, side, {"blue": alive, "orange": born}, title=f"Generation {step}"
        )
        frames.append(canvas.explain({"blue": "alive", "orange": "just born"}))
        before, image = alive, enhance(image, life)
    return Steps(frames)
