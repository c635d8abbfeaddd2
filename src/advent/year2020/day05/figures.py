"""Figures for Binary Boarding."""

from itertools import product

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import tree
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.year2020.day05 import parse, part2, seat_id


def halving() -> Canvas:
    """A tree of three choices between L and R. R, R, L leads to column 6, or 110."""
    codes = ["".join(code) for n in range(4) for code in product("LR", repeat=n)]
    children = {code: [code + "L", code + "R"] for code in codes if len(code) < 3}
    canvas = tree(
        "",
        children,
        labels={code: code[-1:] for code in codes},
        marks={"blue": [code for code in codes if "RRL".startswith(code)]},
    )
    for x, code in enumerate(codes[-8:]):
        canvas.text((x, 3.6), f"{seat_id(code):03b}").text((x, 4), seat_id(code))
    for y, name in enumerate(["R adds 4", "R adds 2", "R adds 1"], 1):
        canvas.text((-0.7, y), name, anchor="end")
    canvas.text((-0.7, 3.6), "binary", anchor="end")
    canvas.explain({"blue": "the path of RRL"})
    return canvas.text((-0.7, 4), "column", anchor="end")


def cabin() -> Canvas:
    """Three rows of seats. Those from 341 to 354 are taken, except for 344."""
    taken = parse(sample(2020, 5))
    rows = range(min(taken) // 8, max(taken) // 8 + 1)
    ids = {(column, row): 8 * row + column for row in rows for column in range(8)}
    canvas = board(
        range(8),
        rows,
        {
            "blue": [place for place, seat in ids.items() if seat in taken],
            "solid": [place for place, seat in ids.items() if seat == part2(taken)],
        },
        labels=ids,
        cell=38,
    )
    for row in rows:
        canvas.text((-0.7, row), f"row {row}", anchor="end")
    return canvas.explain({"blue": "taken", "solid": "yours"})
