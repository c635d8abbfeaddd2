"""Figures for the guide to cellular automata."""

from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.year2021.day20 import Image, enhance, to_pixels


def glider() -> Steps:
    """Five live cells change shape four times, and end one cell down and across."""
    life = "".join(
        ".#"[n.bit_count() == 3 or (n.bit_count() == 4 and n & 16 > 0)]
        for n in range(512)
    )
    rule, image = to_pixels(life), Image(to_pixels(".#...####").reshape(3, 3))
    frames, side = [], range(-1, 5)
    before: set[tuple[int, int]] = set()
    for step in range(5):
        ys, xs = image.pixels.nonzero()
        alive = {(int(x) - step, int(y) - step) for x, y in zip(xs, ys, strict=True)}
        born = alive - before if step else set()
        canvas = board(
            side, side, {"blue": alive, "orange": born}, title=f"Generation {step}"
        )
        frames.append(canvas.explain({"blue": "alive", "orange": "just born"}))
        before, image = alive, enhance(image, rule)
    return Steps(frames)
