"""Figures for Gift Shop."""

from advent.drawing.canvas import Canvas, Tone
from advent.year2025.day02.fast import repeats


def spacing() -> Canvas:
    """A line with dots at 1111, 1212, 1313, 1414 and 1515, paired from its ends."""
    start, stop = 1100, 1551
    ids = repeats((start, stop), 4, 2)
    canvas = Canvas((0.75, 30)).line([(start, 0), (stop - 1, 0)], "plain")
    for left, right, height in (ids[0], ids[-1], -2), (ids[1], ids[-2], -1):
        canvas.line([(left, 0), (left, height), (right, height), (right, 0)], "orange")
        canvas.text(((left + right) / 2, height - 0.4), f"sum {left + right}")
    for number in ids:
        canvas.dot((number, 0), "blue", radius=7).text((number, 0.7), number)
    return canvas


def overlap() -> Canvas:
    """141414 fits blocks of two, 508508 blocks of three, and 444444 all three sizes."""
    canvas = Canvas((17, 36))
    for block in 1, 2, 3:
        canvas.text((-0.6, block), f"size {block}", anchor="end")
    for left, number in (0, 141414), (7, 508508), (14, 444444):
        canvas.text((left + 3, 0.1), number)
        fits = [size for size in (1, 2, 3) if repeats((number, number + 1), 6, size)]
        for block in fits:
            tone: Tone = "blue" if block == fits[0] else "orange"
            for x in range(left, left + 6, block):
                corners = (x + 0.06, block - 0.35), (x + block - 0.06, block + 0.35)
                canvas.box(*corners, tone, str(number)[:block])
    return canvas.explain({"blue": "shortest block", "orange": "counted already"})
