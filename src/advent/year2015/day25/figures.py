"""Figures for Let It Snow."""

from itertools import product

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.year2015.day25 import Cell, cells_before


def diagonals() -> Canvas:
    """A table numbered up its diagonals from 0. Row 3, column 3 has the number 12."""
    side = range(1, 7)
    spots = [(x, y) for x, y in product(side, side) if x + y <= 7]
    order = {(x, y): cells_before(Cell(row=y, column=x)) for x, y in spots}
    triangle = [(x, y) for x, y in spots if x + y < 6]
    earlier = [spot for spot in spots if order[spot] < order[3, 3]]
    canvas = board(
        side,
        side,
        {"green": earlier, "blue": triangle, "orange": [(3, 3)]},
        labels=order,
        cell=38,
    )
    for n in side:
        canvas.text((n, 0.15), n).text((0.3, n), f"row {n}", anchor="end")
    return canvas.text((0.3, 0.15), "column", anchor="end").explain(
        {"blue": "earlier diagonals", "green": "same diagonal", "orange": "wanted"}
    )
