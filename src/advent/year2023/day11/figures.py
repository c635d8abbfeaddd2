"""Figures for Cosmic Expansion."""

from itertools import product

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.samples import sample
from advent.year2023.day11 import crossings, parse


def tolls() -> Canvas:
    """Five galaxies in six columns, with the number of pairs that take each step."""
    rows, counts = sample(2023, 11).split(), parse(sample(2023, 11)).columns
    empty = [x for x, count in enumerate(counts) if not count]
    canvas = grid(rows, {"blue": product(empty, range(len(rows)))}, cell=36)
    foot = len(rows)
    for x, count in enumerate(counts):
        canvas.text((x, foot), count)
    for x, pairs in enumerate(crossings(counts)[:-1]):
        canvas.line([(x + 0.1, foot + 0.7), (x + 0.9, foot + 0.7)], arrow=True)
        canvas.text((x + 0.5, foot + 1.2), pairs)
    canvas.text((-0.7, foot), "galaxies", anchor="end")
    canvas.text((-0.7, foot + 1.2), "pairs", anchor="end")
    return canvas.explain({"solid": "galaxy", "blue": "empty column"})
