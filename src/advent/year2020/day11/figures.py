"""Figures for Seating System."""

import numpy as np

from advent.drawing.canvas import Canvas
from advent.drawing.grids import Cell, board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2020.day11 import NO_SEAT, Plan, adjacent, parse, settle, visible


def places(plan: Plan) -> list[Cell]:
    """Return each seat's square, by its number."""
    return [(x, y) for y, x in np.argwhere(plan).tolist()]


def waves() -> Steps:
    """The undecided seats shrink from the corners of a room towards its middle."""
    plan = parse(sample(2020, 11))
    squares, neighbours = places(plan), adjacent(plan)
    xs, ys = range(plan.shape[1]), range(plan.shape[0])
    frames = [board(xs, ys, {"orange": squares}, title="Every seat is undecided")]
    taken: list[int] = []
    for wave, seats in enumerate(settle(neighbours, tolerance=4), 1):
        taken += seats.tolist()
        blocked = set(neighbours[taken].ravel().tolist()) - {NO_SEAT}
        frame = board(
            xs,
            ys,
            {
                "orange": squares,
                "blue": [squares[seat] for seat in blocked],
                "solid": [squares[seat] for seat in taken],
            },
            title=f"Wave {wave}, after round {2 * wave}: {len(taken)} taken",
        )
        frames.append(frame)
    frames[0].explain({"orange": "undecided", "solid": "taken", "blue": "blocked"})
    return Steps(frames)


def sight() -> Canvas:
    """Arrows run from one seat across the floor, and stop at the next seat."""
    plan = parse("L..L...L.\n.L.......\n.....L...\nL..L..L.L\n...L.....\n.L.L....L")
    squares = places(plan)
    x, y = viewer = 3, 3
    row = visible(plan)[squares.index(viewer)].tolist()
    seen = [squares[seat] for seat in row if seat != NO_SEAT]
    canvas = board(
        range(9),
        range(6),
        {"orange": squares, "blue": seen, "solid": [viewer]},
        cell=34,
    )
    for square in seen:
        canvas.line([(x, y), square], arrow=True)
    return canvas.explain({"solid": "viewer", "blue": "seen", "orange": "not seen"})
