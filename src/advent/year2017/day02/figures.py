"""Figures for Corruption Checksum."""

from itertools import combinations

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.year2017.day02 import divisible_pairs, parse


def remainders() -> Canvas:
    """A triangle of six remainders, of which only that of 42 by 6 is zero."""
    row = sorted(parse(sample(2017, 2))[1])
    places = range(len(row))
    labels = {(x, y): row[x] % row[y] for y, x in combinations(places, 2)}
    exact = [(row.index(big), row.index(small)) for small, big in divisible_pairs(row)]
    unused = [(x, y) for x in places for y in places if x <= y]
    canvas = board(
        places, places, {"faint": unused, "blue": exact}, labels=labels, cell=40
    )
    for place, number in enumerate(row):
        canvas.text((place, -0.85), number).text((-0.7, place), number, anchor="end")
    middle = places[-1] / 2
    canvas.text((middle, -1.45), "number")
    return canvas.text((-1.4, middle), "divisor", anchor="end")
