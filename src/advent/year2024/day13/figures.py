"""Figures for Claw Contraption."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import axes
from advent.year2024.day13 import Machine, wins


def lattice() -> Canvas:
    """The reachable points form a slanted grid. Two As and three Bs lead to (9, 8)."""
    machine = Machine(a=(3, 1), b=(1, 2), prize=(9, 8))
    (ax, ay), (bx, by), prize = machine
    [(m, n)] = wins([machine])
    place = {
        (i, j): (i * ax + j * bx, i * ay + j * by) for i in range(5) for j in range(6)
    }
    canvas = axes([(0, 0), (12, 10)], "X", "Y", size=(380, 300), square=True)
    for x, y in place.values():
        if x <= 12 and y <= 10:
            canvas.dot((x, y), radius=3)
    for i in range(m):
        canvas.line([place[i, 0], place[i + 1, 0]], "blue", arrow=True)
    for j in range(n):
        canvas.line([place[m, j], place[m, j + 1]], "orange", arrow=True)
    canvas.text(prize, "prize", shift=(0, -14))
    return canvas.explain({"blue": "button A", "orange": "button B"})
