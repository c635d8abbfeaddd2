"""Figures for Laboratories."""

from itertools import accumulate

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.samples import sample
from advent.year2025.day07 import branch, descend, parse


def beams() -> Canvas:
    """Beams fan out from S through ten splitters, and reach all but one of them."""
    text = sample(2025, 7)
    source, rows = parse(text)
    states = list(accumulate(rows, descend, initial={source}))
    lit = [(x, y) for y, state in enumerate(states) for x in state]
    hit = [(x, y + 1) for y, row in enumerate(rows) for x in row & states[y]]
    canvas = grid(text.split(), {"blue": lit, "orange": hit})
    return canvas.explain({"blue": "beam", "orange": "split"})


def counts() -> Canvas:
    """The same beams, with each cell showing how many timelines pass through it."""
    text = sample(2025, 7)
    source, rows = parse(text)
    cells = [list(row) for row in text.split()]
    lit = []
    for y, timelines in enumerate(accumulate(rows, branch, initial={source: 1})):
        for x, count in timelines.items():
            cells[y][x] = str(count)
            lit.append((x, y))
    return grid(cells, {"blue": lit}).explain({"blue": "timelines in the cell"})
