"""Figures for Dragon Checksum."""

from advent.drawing.canvas import Canvas, Tone
from advent.year2016.day16 import count_ones

SEED = "110"


def ones_between(start: int, stop: int) -> int:
    """Return the number of ones in a stretch of the data."""
    return count_ones(SEED, stop) - count_ones(SEED, start)


def blocks() -> Canvas:
    """Twelve bits shrink to six digits and then three, each drawn under its block."""
    canvas = Canvas((32, 38))
    for y, (size, name) in enumerate([(1, "data"), (2, "once"), (4, "twice")]):
        canvas.text((-0.3, y + 0.4), name, anchor="end")
        for x in range(0, 12, size):
            ones = ones_between(x, x + size)
            digit = ones if size == 1 else 1 - ones % 2
            tone: Tone = "plain" if size == 1 or ones % 2 else "blue"
            canvas.box((x, y), (x + size, y + 0.8), tone, digit)
    return canvas.explain({"blue": "an even number of ones in the data above"})


def pairing() -> Canvas:
    """Bits are joined in pairs around two middle zeros, until two bits are left."""
    canvas, n = Canvas(32), 10
    for y, half in (0, 7), (2.6, 3), (5, 2):
        pairs = max(n - half - 1, 0)
        for x in range(n):
            paired = abs(x - half) <= pairs
            tone: Tone = "solid" if x == half else "orange" if paired else "plain"
            canvas.box((x, y), (x + 1, y + 1), tone, ones_between(x, x + 1))
        for gap in range(1, pairs + 1):
            left, right, top = half + 0.5 - gap, half + 0.5 + gap, y - 0.4 * gap
            canvas.line([(left, y), (left, top), (right, top), (right, y)])
        total = f"{pairs} + f({half - pairs})" if pairs else count_ones(SEED, n)
        canvas.text((n + 0.3, y + 0.5), f"f({n}) = {total}", anchor="start")
        n = half - pairs
    return canvas.explain({"solid": "a middle", "orange": "paired off"})
