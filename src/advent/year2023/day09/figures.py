"""Figures for Mirage Maintenance."""

from advent.drawing.canvas import Canvas
from advent.drawing.samples import sample
from advent.year2023.day09 import difference_table, next_value, parse


def triangle() -> Canvas:
    """Rows of differences. Their last entries, 39, 13 and 3, add up to 55."""
    table = difference_table(parse(sample(2023, 9))[0])
    canvas = Canvas((58, 56))
    for y, row in enumerate(table):
        for index, value in enumerate(row):
            last = index == len(row) - 1 and value != 0
            canvas.dot((index + y / 2, y), "blue" if last else "plain", value, 15)
        x = len(row) + y / 2
        canvas.dot((x, y), "orange", next_value(row), 15)
        if y:
            canvas.line([(x + 0.14, y - 0.28), (x + 0.36, y - 0.72)], arrow=True)
    return canvas.explain({"blue": "last known entry", "orange": "new entry"})
