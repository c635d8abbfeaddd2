"""Figures for Parabolic Reflector Dish."""

import numpy as np

from advent.drawing.canvas import Canvas
from advent.drawing.grids import Cell, board, grid
from advent.drawing.layouts import Panels
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2023.day14 import fast, load, parse, spin, tilt_north


def cells(mask: fast.Mask) -> list[Cell]:
    """Return the (x, y) of each cell that is set."""
    return [(int(x), int(y)) for y, x in np.argwhere(mask)]


def depths() -> Panels:
    """The sample before and after a tilt north, with each cell's depth written in."""
    rocks, cubes = fast.parse(sample(2023, 14))
    slope, (height, width) = fast.survey(cubes, "N"), cubes.shape
    panels = []
    for title, layout in ("Before", rocks), ("After", fast.tilt(rocks, slope)):
        canvas = board(range(width), range(height), {"solid": cells(cubes)}, cell=32)
        for x, y in cells(~cubes):
            if layout[y, x]:
                canvas.dot((x, y), "blue", slope.depth[y, x], 13)
            else:
                canvas.text((x, y), slope.depth[y, x], on="plain")
        canvas.title = f"{title}: load {fast.mask_load(layout)}"
        panels.append(canvas.explain({"blue": "rock", "solid": "cube"}))
    return Panels(panels)


def loads() -> Canvas:
    """The load over 15 spins. Layouts A, B and C occur once, and D to H repeat."""
    layouts = [parse(sample(2023, 14))]
    for _ in range(15):
        layouts.append(spin(layouts[-1]))
    points = list(enumerate(map(load, layouts)))
    canvas = axes([(0, 30), (15, 55)], "spins", "load", size=(340, 220)).line(
        points, "blue"
    )
    for point, key in zip(points, layouts, strict=True):
        letter = chr(ord("A") + layouts.index(key))
        canvas.dot(point, "orange" if layouts.count(key) > 1 else "plain", radius=5)
        in_trough = point[1] < 38
        canvas.text(point, letter, shift=(0, 16) if in_trough else (3, -16))
    return canvas.explain({"plain": "never seen again", "orange": "in the cycle"})


def tilted() -> Panels:
    """The sample before and after a tilt north. Rocks stop at cubes and at the edge."""
    platform, panels = parse(sample(2023, 14)), []
    for title, rows in ("Before", platform), ("After", tilt_north(platform)):
        canvas = grid([row.replace("O", ".") for row in rows], title=title)
        for y, row in enumerate(rows):
            canvas.text((len(row), y), len(rows) - y)
            for x in (x for x, cell in enumerate(row) if cell == "O"):
                canvas.dot((x, y), "blue", radius=10)
        panels.append(canvas.explain({"blue": "round rock", "solid": "cube"}))
    return Panels(panels)
