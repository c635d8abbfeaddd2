"""Figures for Cosmic Expansion."""

from itertools import product

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board, grid
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2023.day11 import expand, fast, parse


def tolls() -> Canvas:
    """Five galaxies in six columns, with the number of pairs that take each step."""
    rows, counts = sample(2023, 11).split(), fast.parse(sample(2023, 11)).columns
    empty = [x for x, count in enumerate(counts) if not count]
    canvas = grid(rows, {"blue": product(empty, range(len(rows)))}, cell=36)
    foot = len(rows)
    for x, count in enumerate(counts):
        canvas.text((x, foot), count)
    for x, pairs in enumerate(fast.crossings(counts)[:-1]):
        canvas.line([(x + 0.1, foot + 0.7), (x + 0.9, foot + 0.7)], arrow=True)
        canvas.text((x + 0.5, foot + 1.2), pairs)
    canvas.text((-0.7, foot), "galaxies", anchor="end")
    canvas.text((-0.7, foot + 1.2), "pairs", anchor="end")
    return canvas.explain({"solid": "galaxy", "blue": "empty column"})


def expansion() -> Panels:
    """Five numbered galaxies, before and after two columns and one row double."""
    panels = []
    for title, factor in ("As drawn", 1), ("Expanded", 2):
        galaxies = expand(parse(sample(2023, 11)), factor)
        xs, ys = zip(*galaxies, strict=True)
        across, down = range(max(xs) + 1), range(max(ys) + 1)
        empty = [(x, y) for x, y in product(across, down) if x not in xs or y not in ys]
        labels = {galaxy: number for number, galaxy in enumerate(galaxies, 1)}
        canvas = board(
            across, down, {"blue": empty, "solid": galaxies}, labels=labels, title=title
        )
        panels.append(canvas.explain({"solid": "galaxy", "blue": "empty line"}))
    return Panels(panels)
