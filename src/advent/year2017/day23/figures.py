"""Figures for Coprocessor Conflagration."""

from itertools import product
from math import isqrt

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board


def table() -> Canvas:
    """A multiplication table from 2 to 11. Two of its four 12s are in rows 2 and 3."""
    number = 12
    factors = range(2, number)
    products = {(e, d): d * e for d, e in product(factors, factors)}
    needed = [(e, d) for e, d in products if d <= isqrt(number)]
    hits = [cell for cell, value in products.items() if value == number]
    canvas = board(
        factors, factors, {"blue": needed, "orange": hits}, labels=products, cell=33
    )
    for factor in factors:
        canvas.text((factor, 1.1), factor).text((1.1, factor), factor)
    canvas.text((6.5, 0.4), "E").text((0.4, 6.5), "D")
    return canvas.explain({"orange": "clears the flag", "blue": "rows that suffice"})
