"""Figures for Seven Segment Search."""

from collections import Counter

from advent.drawing.canvas import Canvas, Point
from advent.drawing.layouts import Panels
from advent.year2021.day08 import FONT, scores

CENTRES: dict[str, Point] = {
    "a": (1, 0),
    "b": (0, 1),
    "c": (2, 1),
    "d": (1, 2),
    "e": (0, 3),
    "f": (2, 3),
    "g": (1, 4),
}


def draw_digit(canvas: Canvas, digit: int, left: float, top: float) -> Canvas:
    """Draw a digit's lit segments, two units wide and four high."""
    for segment in FONT[digit]:
        x, y = CENTRES[segment]
        dx, dy = (0.72, 0.24) if x == 1 else (0.24, 0.72)
        x, y = left + x, top + y
        canvas.box((x - dx, y - dy), (x + dx, y + dy), "blue")
    return canvas


def font(captions: list[str]) -> Canvas:
    """Return the ten digits in two rows, with a caption under each."""
    canvas = Canvas(15)
    for digit, caption in enumerate(captions):
        left, top = digit % 5 * 5, digit // 5 * 7.5
        draw_digit(canvas, digit, left, top).text((left + 1, top + 5.2), caption)
    return canvas


def lengths() -> Canvas:
    """The digits 0 to 9 light 6, 2, 5, 5, 4, 5, 6, 3, 7 and 6 segments."""
    return font([f"{len(segments)} lit" for segments in FONT])


def weights() -> Panels:
    """The weights of all seven segments, and of those in a 2, a 3 and a 5."""
    weight, panels = Counter("".join(FONT)), []
    for digit in 8, 2, 3, 5:
        canvas = Canvas(32, title=f"{digit} scores {scores(FONT)[digit]}")
        draw_digit(canvas, digit, 0, 0)
        for segment in FONT[digit]:
            canvas.dot(CENTRES[segment], "plain", weight[segment], radius=11)
        panels.append(canvas)
    return Panels(panels)
