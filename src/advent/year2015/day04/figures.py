"""Figures for The Ideal Stocking Stuffer."""

from hashlib import md5

from advent.drawing.canvas import Canvas
from advent.drawing.samples import sample
from advent.year2015.day04 import parse, part1


def half_byte() -> Canvas:
    """Hexadecimal digits sit in pairs over their bytes. Five end in mid-byte."""
    key = parse(sample(2015, 4))
    digest = md5(f"{key}{part1(key)}".encode()).digest()[:5]
    canvas = Canvas(32)
    for x, digit in enumerate(digest.hex()):
        canvas.box((x, 0), (x + 1, 1), "blue" if x < 5 else "plain", digit)
    for index, byte in enumerate(digest):
        canvas.box((2 * index, 1.2), (2 * index + 2, 2.2), "plain", byte)
    for x, rule in (1, "= 0"), (3, "= 0"), (5, "< 16"):
        canvas.text((x, 2.6), rule)
    canvas.text((-0.3, 0.5), "hexdigest()", anchor="end")
    canvas.text((-0.3, 1.7), "digest()", anchor="end")
    return canvas.explain({"blue": "must be zero"})
