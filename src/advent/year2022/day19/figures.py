"""Figures for Not Enough Minerals."""

from itertools import pairwise

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import graph, tree_layout
from advent.drawing.grids import board
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.year2022.day19 import Blueprint, State, bound, choices, most_geodes, parse

TINY = Blueprint(1, 3, 2, 2, 2, 2, 2)
KINDS = ("ore", "clay", "obsidian", "geode")

Path = tuple[State, ...]


def _built(before: State, after: State) -> int:
    return [old != new for old, new in zip(before[4:], after[4:], strict=True)].index(
        True
    )


def _best_plan(blueprint: Blueprint, minutes: int) -> list[State]:
    target, plans = most_geodes(blueprint, minutes), [[State(minutes)]]
    while (plan := plans.pop())[-1].geodes < target:
        if bound(blueprint, plan[-1]) >= target:
            plans += [[*plan, state] for state in choices(blueprint, plan[-1])]
    return plan


def timeline() -> Canvas:
    """The minutes in which a best plan orders each kind of robot, out of 24."""
    plan = _best_plan(parse(sample(2022, 19))[0], 24)
    orders = {(24 - b.left, _built(a, b)): b.left for a, b in pairwise(plan)}
    geodes = {spot: left for spot, left in orders.items() if spot[1] == 3}
    canvas = board(
        range(1, 25),
        range(4),
        {"blue": orders, "orange": geodes},
        labels=geodes,
        cell=17,
    )
    for row, kind in enumerate(KINDS):
        canvas.text((0, row), kind, anchor="end", size=13)
    for minute in 1, 6, 12, 18, 24:
        canvas.text((minute, 4.2), minute, size=13)
    return canvas.text((12.5, 5.3), "minute")


def bounds() -> Canvas:
    """Along a best plan, two upper bounds fall to 10. One starts at 276, one at 31."""
    blueprint = parse(sample(2022, 19))[0]
    plan = _best_plan(blueprint, 24)
    series = {
        "four factories": [(24 - s.left, bound(blueprint, s)) for s in plan],
        "free geode robots": [
            (24 - s.left, s.geodes + sum(range(s.left))) for s in plan
        ],
    }
    return chart(series, "minutes gone", "bound", dots=True, log_y=True)


def search() -> Canvas:
    """The search tree of a cheap blueprint over 11 minutes, with each state's bound."""
    root: Path = (State(11),)
    children: dict[Path, list[Path]] = {}
    marks: dict[Tone, list[Path]] = {"orange": [], "green": []}
    labels, best, stack = {}, 0, [root]
    while stack:
        path = stack.pop()
        state, limit = path[-1], bound(TINY, path[-1])
        kind = (
            ("ore", "clay", "obs", "geo")[_built(*path[-2:])] if path[1:] else "start"
        )
        labels[path] = f"{kind} {limit}"
        if state.geodes > best:
            best = state.geodes
            marks["green"].append(path)
        elif limit <= best:
            marks["orange"].append(path)
        if limit > best:
            stack += (below := [(*path, child) for child in choices(TINY, state)])
            children[path] = below[::-1]
    places = {path: (y, x) for path, (x, y) in tree_layout(root, children).items()}
    edges = [(path[:-1], path) for path in places if path != root]
    canvas = graph(places, edges, labels=labels, marks=marks, spacing=(102, 35))
    return canvas.explain({"green": "a new best", "orange": "pruned"})
