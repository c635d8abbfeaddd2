"""Figures for Trash Compactor."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2025.day06 import calculate, parse, read_downwards, transpose


def blocks() -> Canvas:
    """A worksheet of four problems, with the three blank columns between them."""
    rows = sample(2025, 6).splitlines()
    gaps = [x for x, column in enumerate(transpose(rows)) if column.isspace()]
    cells = [(x, y) for x in gaps for y in range(len(rows))]
    return grid(rows, {"orange": cells}).explain({"orange": "blank column"})


def alignment() -> Panels:
    """With 3 under the 1 of 12, the columns are 13 and 2. Under the 2, 1 and 23."""
    panels = []
    for text in "12\n3\n+", "12\n 3\n+":
        *rows, _ = lines = parse(text)
        [(operator, numbers)] = read_downwards(lines)
        columns = transpose(rows)
        terms = f" {operator} ".join(map(str, numbers))
        left, right = (
            [(x, y) for y, digit in enumerate(column) if digit != " "]
            for x, column in enumerate(columns)
        )
        title = f"{terms} = {calculate(operator, numbers)}"
        panels.append(
            grid(
                [*rows, operator], {"blue": left, "orange": right}, cell=36, title=title
            ).explain({"blue": "first number", "orange": "second number"})
        )
    return Panels(panels)
