"""Figures for Rucksack Reorganization."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.samples import sample
from advent.year2022.day03 import halves, misplaced, parse


def compartments() -> Canvas:
    """The halves maaT and pEax. The letter a is twice in one and once in the other."""
    rows = halves(items := parse(sample(2022, 3))[0])
    item = misplaced(items)
    places = [
        (x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == item
    ]
    canvas = grid(rows, {"blue": places}, cell=34)
    for y, name in enumerate(("first half", "second half")):
        canvas.text((-0.8, y), name, anchor="end")
    return canvas.explain({"blue": "in both compartments"})
