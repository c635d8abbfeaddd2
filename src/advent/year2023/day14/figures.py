"""Figures for Parabolic Reflector Dish."""

from itertools import accumulate

import numpy as np

from advent.drawing.canvas import Canvas
from advent.drawing.grids import Cell, board
from advent.drawing.layouts import Panels
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2023.day14 import Mask, load, parse, spin, survey, tilt


def cells(mask: Mask) -> list[Cell]:
    """Return the (x, y) of each cell that is set."""
    return [(int(x), int(y)) for y, x in np.argwhere(mask)]


def depths() -> Panels:
    """The sample before and after a tilt north, with each cell's depth written in."""
    rocks, cubes = parse(sample(2023, 14))
    slope, (height, width) = survey(cubes, "N"), cubes.shape
    panels = []
    for title, layout in ("Before", rocks), ("After", tilt(rocks, slope)):
        canvas = board(range(width), range(height), {"solid": cells(cubes)}, cell=32)
        for x, y in cells(~cubes):
            if layout[y, x]:
                canvas.dot((x, y), "blue", slope.depth[y, x], 13)
            else:
                canvas.text((x, y), slope.depth[y, x], on="plain")
        canvas.title = f"{title}: load {load(layout)}"
        panels.append(canvas.explain({"blue": "rock", "solid": "cube"}))
    return Panels(panels)


def loads() -> Canvas:
    """The load over 15 spins. Layouts A, B and C occur once, and D to H repeat."""
    rocks, cubes = parse(sample(2023, 14))
    slopes = [survey(cubes, direction) for direction in "NWSE"]
    layouts = list(accumulate([slopes] * 15, spin, initial=rocks))
    points = list(enumerate(map(load, layouts)))
    canvas = axes([(0, 30), (15, 55)], "spins", "load").line(points, "blue")
    keys = [layout.tobytes() for layout in layouts]
    for point, key in zip(points, keys, strict=True):
        letter = chr(ord("A") + keys.index(key))
        canvas.dot(point, "orange" if keys.count(key) > 1 else "plain", radius=5)
        in_trough = point[1] < 38
        canvas.text(point, letter, shift=(0, 16) if in_trough else (3, -16))
    return canvas.explain({"plain": "never seen again", "orange": "in the cycle"})
