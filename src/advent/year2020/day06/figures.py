"""Figures for Custom Customs."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2020.day06 import anyone, everyone, parse


def columns() -> Canvas:
    """Three people's letters in columns. Seven columns are used, and two are full."""
    people = ["face", "cage", "bead"]
    [group] = parse("\n".join(people))
    rows = [*group, anyone(group), everyone(group)]
    letters = {(ord(c) - ord("a"), y): c for y, row in enumerate(rows) for c in row}
    canvas = board(
        range(8),
        range(len(rows)),
        {
            "blue": [(x, y) for x, y in letters if y == len(group)],
            "solid": [(x, y) for x, y in letters if y > len(group)],
        },
        labels=letters,
    )
    for y, name in enumerate([*people, "anyone", "everyone"]):
        canvas.text((-0.8, y), name, anchor="end")
    canvas.explain({"blue": "union", "solid": "intersection"})
    return canvas.line([(-0.5, len(group) - 0.5), (7.5, len(group) - 0.5)])
