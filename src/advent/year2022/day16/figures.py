"""Figures for Proboscidea Volcanium."""

from itertools import combinations, count

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, tree_layout
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2022.day16 import (
    START,
    Route,
    best_routes,
    ceiling,
    extensions,
    parse,
    parse_valves,
    part1,
    part2,
)


def trips() -> Panels:
    """Eight valves in three branches, and the trips between the four that work."""
    rates, tunnels = parse_valves(sample(2022, 16))
    cave = parse(sample(2022, 16))
    places = {"AA": (1, 0), "RA": (2, 1)}
    places |= {f"P{c}": (0, y) for y, c in enumerate("ABC", 1)}
    places |= {f"Q{c}": (1, y) for y, c in enumerate("ABC", 1)}
    labels = {valve: f"{valve} {rate}" for valve, rate in rates.items() if rate}
    edges = [(a, b) for a in tunnels for b in tunnels[a] if a < b]
    whole = graph(
        places, edges, labels=labels, marks={"blue": labels}, spacing=(70, 52)
    )
    whole.title = "Tunnels, and rates"
    corners = {"PB": (0, 2.8), "PC": (3, 2.8), "QC": (1.5, 0), "RA": (1.5, 1.8)}
    minutes = {(v, t.valve): t.minutes for v in corners for t in cave.trips[v]}
    pairs = combinations(corners, 2)
    small = graph(corners, pairs, weights=minutes, marks={"blue": corners}, spacing=56)
    small.title = "Minutes to walk and open"
    return Panels([whole, small])


def pruning() -> Canvas:
    """A tree of routes and their ceilings. Only those of 897 or more are extended."""
    cave = parse(sample(2022, 16))
    best, root = part1(cave), Route(0, START, 30, 0)
    children, hopeful = {}, [root]
    for route in hopeful:
        children[route] = list(extensions(cave, route))
        hopeful += [r for r in children[route] if ceiling(cave, r) >= best]
    routes = [route for some in children.values() for route in some]
    # Drawn on its side, so that each route has room for its label.
    places = {r: (depth, x) for r, (x, depth) in tree_layout(root, children).items()}
    canvas = graph(
        places,
        [(route, child) for route in children for child in children[route]],
        labels={root: START} | {r: f"{r.place} {ceiling(cave, r)}" for r in routes},
        marks={"blue": hopeful},
        spacing=(96, 34),
    )
    return canvas.explain({"blue": "extended", "plain": "left in the heap"})


def pairs() -> Canvas:
    """Stacked bars for pairs of routes. The best pair has the lowest first route."""
    cave, start = parse(sample(2022, 16)), Route(0, START, 26, 0)
    best, firsts = part2(cave), dict[int, int]()
    for route in best_routes(cave, start, count()):
        firsts.setdefault(route.taken, route.score)
    rows = [(taken, score) for taken, score in firsts.items() if 2 * score >= best]
    canvas = Canvas((0.3, 30))
    for y, (taken, score) in enumerate(rows):
        other = next(best_routes(cave, start._replace(taken=taken), count())).score
        names = " ".join(t.valve for t in cave.trips[START] if t.bit & taken)
        canvas.text((0, y), names, anchor="end", shift=(-8, 0))
        canvas.box((0, y - 0.4), (score, y + 0.4), "blue", score)
        canvas.box((score, y - 0.4), (score + other, y + 0.4), "orange", other or "")
        canvas.text((best, y), score + other, anchor="start", shift=(10, 0))
    canvas.line([(best / 2, -0.7), (best / 2, len(rows) - 0.3)])
    canvas.text((best / 2, len(rows)), f"half of {best}")
    return canvas.explain({"blue": "first route", "orange": "best partner"})
