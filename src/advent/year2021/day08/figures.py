"""Figures for Seven Segment Search."""

from advent.drawing.canvas import Canvas, Point
from advent.year2021.day08 import fingerprint, parse_patterns
from advent.year2021.day08.inputs import FONT

SHAPES = parse_patterns(FONT)
CENTRES: dict[str, Point] = {
    "a": (1, 0),
    "b": (0, 1),
    "c": (2, 1),
    "d": (1, 2),
    "e": (0, 3),
    "f": (2, 3),
    "g": (1, 4),
}


def draw_digit(canvas: Canvas, digit: int, corner: Point, marked: set[str]) -> Canvas:
    """Draw a digit's lit segments, two units wide and four high."""
    for segment in sorted(SHAPES[digit]):
        x, y = CENTRES[segment]
        dx, dy = (0.72, 0.24) if x == 1 else (0.24, 0.72)
        x, y = corner[0] + x, corner[1] + y
        corners = (x - dx, y - dy), (x + dx, y + dy)
        canvas.box(*corners, "solid" if segment in marked else "plain")
    return canvas


def lengths() -> Canvas:
    """The digits 0 to 9 light 6, 2, 5, 5, 4, 5, 6, 3, 7 and 6 segments."""
    canvas = Canvas(15)
    for digit, shape in enumerate(SHAPES):
        left, top = digit % 5 * 5, digit // 5 * 7.5
        draw_digit(canvas, digit, (left, top), set(shape))
        canvas.text((left + 1, top + 5.2), f"{len(shape)} lit")
    return canvas


def overlaps() -> Canvas:
    """The digits 2, 3, 5, 0, 6 and 9, with the segments they share with 1 and 4."""
    canvas = Canvas(13)
    for column, digit in enumerate((2, 3, 5, 0, 6, 9)):
        _, *shared = fingerprint(SHAPES[digit], SHAPES[1], SHAPES[4])
        left = column * 4 + column // 3
        for top, known, count in zip((0, 7.5), (1, 4), shared, strict=True):
            draw_digit(canvas, digit, (left, top), set(SHAPES[known]))
            canvas.text((left + 1, top + 5.3), count)
    canvas.text((-1, 2), "with 1", anchor="end").text((-1, 9.5), "with 4", anchor="end")
    return canvas.explain({"solid": "shared", "plain": "not shared"})
