"""Figures for Movie Theater."""

import numpy as np
from numpy.typing import NDArray

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import Cell, board
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2025.day09 import (
    Tiles,
    allowed_partners,
    areas,
    bare_rows,
    compress,
    parse,
    part1,
    reach,
    trace,
)


def reds(tiles: Tiles) -> list[Cell]:
    """Return the red tiles as pairs."""
    return list(zip(tiles.xs.tolist(), tiles.ys.tolist(), strict=True))


def where(cells: NDArray[np.bool_]) -> list[Cell]:
    """Return the places that are set in an array."""
    return [(x, y) for y, x in np.argwhere(cells).tolist()]


def bare_cells(tiles: Tiles) -> NDArray[np.bool_]:
    """Return which cells of the whole floor are bare."""
    return np.array(list(bare_rows(tiles)))


def frame(canvas: Canvas, a: Cell, b: Cell, tone: Tone) -> Canvas:
    """Outline the rectangle of tiles between two corners."""
    left, right = min(a[0], b[0]) - 0.5, max(a[0], b[0]) + 0.5
    top, bottom = min(a[1], b[1]) - 0.5, max(a[1], b[1]) + 0.5
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return canvas.line([*corners, corners[0]], tone)


def floor(tiles: Tiles, title: str, cell: int = 17) -> Canvas:
    """Return the coloured tiles, with the loop through them."""
    xs, ys = (range(axis.min(), axis.max() + 1) for axis in tiles)
    coloured = where(~bare_cells(tiles))
    canvas = board(xs, ys, {"blue": coloured}, cell=cell, title=title)
    canvas.line([*reds(tiles), reds(tiles)[0]], "plain")
    for corner in reds(tiles):
        canvas.dot(corner, radius=4)
    return canvas.explain({"solid": "red tile", "blue": "coloured"})


def fence_posts() -> Canvas:
    """Red tiles at 1,1 and 5,3 span a rectangle five tiles wide and three high."""
    tiles = parse("1,1\n5,3")
    title = f"{part1(tiles)} tiles"
    canvas = board(range(7), range(5), {"solid": reds(tiles)}, title=title)
    for x in range(7):
        canvas.text((x, -1), x)
    for y in range(5):
        canvas.text((-1, y), y)
    return frame(canvas, (1, 1), (5, 3), "blue")


def candidates() -> Panels:
    """A U-shaped loop, with one rectangle in its empty bay and one across its base."""
    tiles = parse(sample(2025, 9))
    corners = reds(tiles)
    sizes = np.array([areas(tiles, i, slice(None)) for i in range(len(corners))])
    allowed = [{i, j} for i, others in allowed_partners(tiles) for j in others.tolist()]
    best = max((sorted(pair) for pair in allowed), key=lambda p: sizes[p[0], p[-1]])
    panels = []
    for i, j in [1, 3], best:
        verdict = "allowed" if {i, j} in allowed else "not allowed"
        canvas = floor(tiles, f"{sizes[i, j]} tiles, {verdict}")
        panels.append(frame(canvas, corners[i], corners[j], "orange"))
    return Panels(panels)


def bands() -> Panels:
    """The floor is cut beside each red row and column, and shrinks to 10 by 8 cells."""
    tiles = parse(sample(2025, 9))
    whole = floor(tiles, "15 by 12 tiles, and the cuts")
    for x in sorted({*tiles.xs.tolist(), *(tiles.xs + 1).tolist()}):
        whole.line([(x - 0.5, -0.4), (x - 0.5, 13.4)], "solid")
    for y in sorted({*tiles.ys.tolist(), *(tiles.ys + 1).tolist()}):
        whole.line([(-0.4, y - 0.5), (16.4, y - 0.5)], "solid")
    small = Tiles(compress(tiles.xs), compress(tiles.ys))
    return Panels([whole, floor(small, "10 by 8 cells", cell=24)])


def winding() -> Canvas:
    """The total along a row is 1 from an upward edge to the next downward one."""
    tiles = parse(sample(2025, 9))
    small = Tiles(compress(tiles.xs), compress(tiles.ys))
    numbers = np.array([row for _, row in trace(small)])
    height, width = numbers.shape
    canvas = board(range(width), range(height), {"blue": where(numbers != 0)}, cell=38)
    for (y, x), number in np.ndenumerate(numbers):
        canvas.text((x + 0.25, y + 0.25), number, size=13, on="plain")
    corners = [(x - 0.1, y - 0.1) for x, y in reds(small)]
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        canvas.line([start, end], arrow=start[0] == end[0])
    return canvas


def reaching() -> Canvas:
    """From the bottom right corner, a rectangle can be tall only until the bay."""
    tiles = parse(sample(2025, 9))
    bare = bare_cells(Tiles(compress(tiles.xs), compress(tiles.ys)))
    height, width = bare.shape
    tops = (bare * np.arange(1, height + 1)[:, None]).max(axis=0)
    highest = reach(tops, width - 1).tolist()
    within = [(x, y) for x in range(width) for y in range(highest[x], height)]
    canvas = board(
        range(width), range(height), {"solid": where(bare), "blue": within}, cell=26
    )
    for y in range(height):
        canvas.text((-0.8, y), y, anchor="end")
    for y, name, row in (height, "top", tops.tolist()), (height + 1, "reach", highest):
        canvas.text((-0.8, y + 0.1), name, anchor="end")
        for x, value in enumerate(row):
            canvas.text((x, y + 0.1), value)
    canvas.dot((width - 1, height - 1), "orange", radius=7)
    return canvas.explain({"solid": "bare", "blue": "in reach", "orange": "red tile"})
