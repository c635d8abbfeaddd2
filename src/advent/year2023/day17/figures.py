"""Figures for Clumsy Crucible."""

from itertools import islice

import numpy as np

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2023.day17 import UNREACHED, Table, parse, price_runs, rounds, run_once


def runs() -> Canvas:
    """From the middle of a column, runs reach three cells up and three down."""
    loss = parse("\n".join("725138462"))
    costs = np.full(loss.shape, UNREACHED, dtype=np.int32)
    costs[4] = 10
    after = run_once(costs, price_runs(loss, range(1, 4)))[:, 0].tolist()
    reached = [y for y, cost in enumerate(after) if cost < UNREACHED]
    canvas = grid(loss.tolist(), {"blue": [(0, y) for y in reached], "green": [(0, 4)]})
    canvas.line([(-3, 4), (-0.6, 4)], arrow=True).text((-2, 3.4), "cost 10")
    for y in reached:
        entered = range(5, y + 1) if y > 4 else range(3, y - 1, -1)
        terms = " + ".join(str(loss[row, 0]) for row in entered)
        canvas.text((0.9, y), f"{after[y]} = 10 + {terms}", anchor="start")
    return canvas.explain({"green": "arrived sideways", "blue": "one move away"})


def spreading() -> Steps:
    """Costs spread from the top left of the sample, and then some are lowered."""
    loss = parse(sample(2023, 17))
    best: Table = np.full(loss.shape, UNREACHED, dtype=np.int32)
    best[0, 0] = 0
    frames = [grid(loss.tolist(), cell=32, title="The map")]
    for number, tables in enumerate(islice(rounds(loss, range(1, 4)), 4), 1):
        old, best = best, np.minimum(tables[0], tables[1])
        new, lower = (
            [(x, y) for y, x in np.argwhere((best < old) & mask).tolist()]
            for mask in (old == UNREACHED, old < UNREACHED)
        )
        rows = [[c if c < UNREACHED else "." for c in row] for row in best.tolist()]
        frame = grid(
            rows, {"blue": new, "orange": lower}, cell=32, title=f"Round {number}"
        )
        frames.append(frame.explain({"blue": "first reached", "orange": "lowered"}))
    return Steps(frames)
