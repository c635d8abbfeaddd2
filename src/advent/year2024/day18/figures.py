"""Figures for RAM Run."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.year2024.day18 import blocking_count, distances

FALLS = [(1, 0), (1, 1), (3, 4), (3, 3), (3, 2), (1, 2), (0, 4), (2, 1)]


def ripples() -> Canvas:
    """Distances on a grid of side 5 wind round two walls, and reach the exit at 12."""
    walls = FALLS[:6]
    steps = distances(walls, 5)
    canvas = board(
        range(5), range(5), {"solid": walls, "green": [(4, 4)]}, labels=steps, cell=36
    )
    return canvas.explain({"solid": "corrupted", "green": "exit"})


def barrier() -> Steps:
    """Bytes grow from two pairs of edges, until one links them at a corner."""
    frames = []
    for count in range(5, blocking_count(FALLS, 5) + 1):
        *earlier, (x, y) = FALLS[:count]
        steps = distances(FALLS[:count], 5).get((4, 4))
        state = f"the exit is {steps} steps away" if steps else "the arcs are linked"
        canvas = board(
            range(5),
            range(5),
            {"solid": earlier, "green": [(x, y)]},
            labels={(0, 0): "S", (4, 4): "E"},
            cell=36,
            title=f"After {x},{y} {state}",
        )
        canvas.line([(-0.7, -0.5), (-0.7, 4.7), (4.5, 4.7)], "blue")
        canvas.line([(-0.5, -0.7), (4.7, -0.7), (4.7, 4.5)], "orange")
        canvas.explain({"blue": "lower left", "orange": "upper right"})
        canvas.explain({"solid": "corrupted", "green": "new byte"})
        frames.append(canvas)
    return Steps(frames)
