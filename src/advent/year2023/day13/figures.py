"""Figures for Point of Incidence."""

from itertools import product

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2023.day13 import facing, has_one_smudge, parse


def across(rows: list[str], before: int, *, flat: bool) -> Canvas:
    """Return a pattern with one mirror line, and the cells that disagree across it."""
    canvas, rocks = grid(rows, cell=32), find_points(rows, "#")
    width, height, marked = len(rows[0]), len(rows), 0
    for x, y in product(range(width), range(height)):
        u, v = (x, 2 * before - 1 - y) if flat else (2 * before - 1 - x, y)
        has_image = u in range(width) and v in range(height)
        if has_image and ((x, y) in rocks) != ((u, v) in rocks):
            canvas.dot((x, y), "orange", "×", 10)
            marked += 1
    at = before - 0.5
    ends = [(-1, at), (width, at)] if flat else [(at, -1), (at, height)]
    name = "row" if flat else "column"
    canvas.title = f"After {name} {before}. Mismatches: {marked // 2}"
    canvas.line(ends, "blue")
    return canvas.explain({"solid": "#", "orange": "differs from its image"})


def upright() -> Steps:
    """A vertical line is tried in each gap. Only the second has no mismatch."""
    rows = parse(sample(2023, 13))[0]
    return Steps(across(rows, n, flat=False) for n in range(1, len(rows[0])))


def smudged() -> Canvas:
    """A horizontal line across which a single pair of cells disagrees."""
    rows = parse(sample(2023, 13))[0]
    [before] = [n for n in range(1, len(rows)) if has_one_smudge(facing(rows, n))]
    return across(rows, before, flat=True)
