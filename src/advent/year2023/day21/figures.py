"""Figures for Step Counter."""

import numpy as np
from numpy.typing import NDArray

from advent.drawing.canvas import Canvas
from advent.drawing.grids import Cell, board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import neighbours
from advent.year2023.day21.fast import measure, parse, surround


def where(mask: NDArray[np.bool_]) -> list[Cell]:
    """Return the cells that a mask picks out."""
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


def endings() -> Steps:
    """The plots on which a walk can end alternate between odd and even distances."""
    garden = parse(sample(2023, 21))
    d, frames = measure(garden), []
    labels = {(x, y): int(d[y, x]) for x, y in where(np.isfinite(d))}
    for steps in range(1, 7):
        ends = [cell for cell, n in labels.items() if n in range(steps, -1, -2)]
        frame = board(
            range(7),
            range(7),
            {"solid": where(~garden.plots), "blue": ends},
            labels=labels,
            cell=32,
            title=f"Step {steps}: {len(ends)} plots",
        )
        frames.append(frame.explain({"solid": "rock", "blue": "a possible ending"}))
    return Steps(frames)


def diamond() -> Canvas:
    """On five by five copies of the sample, the endings form a ragged diamond."""
    garden = surround(parse(sample(2023, 21)), 2)
    ends = where(np.isin(measure(garden), range(19, -1, -2)))
    canvas = Canvas(11).cells(where(~garden.plots), "faint").cells(ends, "blue")
    canvas.dot(garden.start, radius=4)
    for edge in np.arange(-0.5, 35, 7).tolist():
        canvas.line([(edge, -0.5), (edge, 34.5)], "plain")
        canvas.line([(-0.5, edge), (34.5, edge)], "plain")
    return canvas.explain({"faint": "rock", "blue": "an ending after 19 steps"})


def one_plot() -> Canvas:
    """The distance to the start's copy in each tile soon grows by seven a tile."""
    d = measure(surround(parse(sample(2023, 21)), 4))[3::7, 3::7].astype(np.int32)
    labels = {(x - 4, y - 4): int(d[y, x]) for x, y in where(d >= 0)}
    regular = [
        (x, y)
        for (x, y), distance in labels.items()
        if distance - 7 in (labels.get(tile) for tile in neighbours((x, y)))
    ]
    span = range(-4, 5)
    canvas = board(span, span, {"blue": regular}, labels=labels, cell=36)
    return canvas.explain({"blue": "exactly 7 more than a neighbour"})


def shares() -> Canvas:
    """Each edge tile of a window stands for a row, and each corner for a quadrant."""
    span = range(-4, 5)
    beyond = {
        (x, y): max(abs(x) - 1, 0) + max(abs(y) - 1, 0) for x in span for y in span
    }
    del beyond[0, 0]
    rows = [tile for tile in beyond if not all(tile)]
    canvas = board(span, span, {"orange": beyond, "blue": rows}, labels=beyond, cell=36)
    canvas.line([(-1.5, -1.5), (1.5, -1.5), (1.5, 1.5), (-1.5, 1.5), (-1.5, -1.5)])
    return canvas.text((0, 0), "S").explain({"blue": "rows", "orange": "quadrants"})
