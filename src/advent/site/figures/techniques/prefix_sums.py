"""Figures for the guide to prefix sums."""

from itertools import accumulate

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels


def difference() -> Canvas:
    """Six values with running totals at their boundaries. 6 + 2 + 5 is 18 − 5."""
    values, start, stop = [4, 1, 6, 2, 5, 3], 2, 5
    totals = list(accumulate(values, initial=0))
    canvas = Canvas(44)
    for index, value in enumerate(values):
        inside = start <= index < stop
        canvas.box((index, 0), (index + 1, 0.8), "blue" if inside else "plain", value)
    for index, total in enumerate(totals):
        canvas.text((index, -0.35), index).line([(index, 0.8), (index, 1.2)], "plain")
        canvas.dot(
            (index, 1.5), "orange" if index in (start, stop) else "plain", total, 15
        )
    for y, name in (-0.35, "index"), (0.4, "values"), (1.5, "totals"):
        canvas.text((-0.6, y), name, anchor="end")
    high, low = totals[stop], totals[start]
    return canvas.text(((start + stop) / 2, 2.3), f"{high} − {low} = {high - low}")


def rectangle() -> Panels:
    """Four blocks of a 3 by 3 grid: all of it, its top row, left column and corner."""
    values, panels = [[1, 2, 3], [4, 5, 6], [7, 8, 9]], []
    for name, rows, columns, sign in (
        ("whole", 3, 3, "+"),
        ("above", 1, 3, "−"),
        ("beside", 3, 1, "−"),
        ("overlap", 1, 1, "+"),
    ):
        block = [(x, y) for y in range(rows) for x in range(columns)]
        title = f"{name}: {sign}{sum(values[y][x] for x, y in block)}"
        added, removed = (block, []) if sign == "+" else ([], block)
        panels.append(grid(values, {"blue": added, "orange": removed}, title=title))
    return Panels(panels)
