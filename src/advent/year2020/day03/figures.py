"""Figures for Toboggan Trajectory."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.toolkit.grid import Point, find_points
from advent.year2020.day03 import landings, parse


def route(rows: list[str], squares: list[Point], title: str) -> Canvas:
    """Return a map with the squares of a route numbered."""
    trees = find_points(rows, "#")
    return board(
        range(len(rows[0])),
        range(len(rows)),
        {"green": trees, "blue": squares, "solid": trees.intersection(squares)},
        labels={square: step for step, square in enumerate(squares)},
        cell=19,
        title=title,
    ).explain({"green": "tree", "blue": "lands in the open", "solid": "hits a tree"})


def wrapping() -> Panels:
    """Six steps cross three copies of a map, and hit the same trees on one copy."""
    rows = parse(sample(2020, 3))
    wide = [row * 3 for row in rows]
    copies = route(wide, landings(wide, 3, 1), "Three copies, side by side")
    for copy in (1, 2):
        seam = copy * len(rows[0]) - 0.5
        copies.line([(seam, -1), (seam, len(rows) - 0.5)])
    return Panels([copies, route(rows, landings(rows, 3, 1), "One copy")])


def steep() -> Panels:
    """Going down two, the column grows by one a step, and not by one a row."""
    rows = parse(sample(2020, 3))
    squares = landings(rows, 1, 2)
    mistaken = [(y, y) for _, y in squares]
    return Panels(
        [
            route(rows, squares, "Column from the step"),
            route(rows, mistaken, "Column from the row"),
        ]
    )
