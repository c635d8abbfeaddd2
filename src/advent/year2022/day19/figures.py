"""Figures for Not Enough Minerals."""

from itertools import pairwise

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Panels
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.year2022.day19 import Blueprint, State, choices, parse, upper_bound
from advent.year2022.day19.fast import bound
from advent.year2022.day19.working import KINDS, best_plan, built

CHEAP = Blueprint(1, 3, 2, 2, 2, 2, 2)


def timeline() -> Panels:
    """The minutes in which a best plan orders each kind of robot, out of 24."""
    plan = best_plan(parse(sample(2022, 19))[0], 24)
    orders = {
        (24 - b.left, KINDS.index(built(a, b))): b.left for a, b in pairwise(plan)
    }
    panels = []
    for minutes in range(1, 13), range(13, 25):
        geodes = {(x, y): n for (x, y), n in orders.items() if y == 3 and x in minutes}
        canvas = board(minutes, range(4), {"blue": orders}, labels=geodes, cell=22)
        for row, name in enumerate([*KINDS, "minute"]):
            canvas.text((minutes[0], row), name, anchor="end", shift=(-16, 0))
        for minute in minutes:
            canvas.text((minute, 4), minute, size=13)
        panels.append(canvas.explain({"blue": "a robot is ordered"}))
    return Panels(panels)


def bounds() -> Canvas:
    """Along a best plan, two upper bounds fall to 10. One starts at 276, one at 31."""
    blueprint = parse(sample(2022, 19))[0]
    plan = best_plan(blueprint, 24)
    series = {
        "four factories": [(24 - s.left, bound(blueprint, s)) for s in plan],
        "free geode robots": [(24 - s.left, upper_bound(s)) for s in plan],
    }
    return chart(series, "minutes gone", "bound", dots=True, log_y=True)


def search() -> Canvas:
    """The search tree of a cheap blueprint over 11 minutes, with each state's bound."""
    canvas, best, row = Canvas((26, 28)), 0, 0
    stack = [(State(11), "start", 0, 0)]
    while stack:
        state, name, depth, parent_row = stack.pop()
        limit, record = bound(CHEAP, state), state.geodes > best
        best = max(best, state.geodes)
        if depth:
            canvas.line(
                [(depth - 0.6, parent_row + 0.4), (depth - 0.6, row), (depth, row)]
            )
        tone: Tone = "blue" if limit > best else "plain"
        canvas.box((depth, row - 0.4), (depth + 4, row + 0.4), tone, f"{name} {limit}")
        if record:
            canvas.text((depth + 4.2, row), f"best {best}", anchor="start")
        if limit > best:
            stack += [
                (s, built(state, s), depth + 1, row)
                for s in reversed(list(choices(CHEAP, state)))
            ]
        row += 1
    return canvas.explain({"blue": "explored further", "plain": "pruned"})
