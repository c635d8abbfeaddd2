"""Figures for Proboscidea Volcanium."""

from collections.abc import Iterable
from itertools import combinations

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, tree_layout
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2022.day16 import (
    START,
    best_by_set,
    distance_table,
    parse,
    part1,
    routes,
)
from advent.year2022.day16.fast import Route, extensions, make_network, upper_bound


def distances() -> Panels:
    """Eight valves in three branches, and the distances between the useful four."""
    rates, tunnels = cave = parse(sample(2022, 16))
    places = {"AA": (1, 0), "RA": (2, 1)}
    places |= {f"P{c}": (0, y) for y, c in enumerate("ABC", 1)}
    places |= {f"Q{c}": (1, y) for y, c in enumerate("ABC", 1)}
    labels = {valve: f"{valve} {rate}" for valve, rate in rates.items() if rate}
    edges = [(a, b) for a in tunnels for b in tunnels[a] if a < b]
    whole = graph(
        places, edges, labels=labels, marks={"blue": labels}, spacing=(70, 52)
    )
    whole.title = "Tunnels, and flow rates"
    corners = {"PB": (0, 2.8), "PC": (3, 2.8), "QC": (1.5, 0), "RA": (1.5, 1.8)}
    table = distance_table(cave)
    minutes = {(a, b): table[a][b] for a, b in combinations(corners, 2)}
    small = graph(
        corners, minutes, weights=minutes, marks={"blue": corners}, spacing=56
    )
    small.title = "Minutes of walking"
    return Panels(canvas.explain({"blue": "useful valve"}) for canvas in (whole, small))


def orders() -> Canvas:
    """A tree of the routes that open QC first. The best goes on to PB, PC and RA."""
    pressures = dict(routes(parse(sample(2022, 16)), 30))
    best = max(pressures, key=pressures.__getitem__)
    children = {a: [b for b in pressures if b and b[:-1] == a] for a in pressures}
    # Drawn on its side, so that each route has room for its label.
    places = {r: (y, x) for r, (x, y) in tree_layout(best[:1], children).items()}
    canvas = graph(
        places,
        [(route, child) for route in places for child in children[route]],
        labels={route: f"{route[-1]} {pressures[route]}" for route in places},
        marks={"blue": [route for route in places if route == best[: len(route)]]},
        spacing=(92, 38),
    )
    return canvas.explain({"blue": "the best route", "plain": "other routes"})


def splits() -> Canvas:
    """Bars for the eight ways to share four valves. QC against the rest is longest."""
    best = best_by_set(parse(sample(2022, 16)), 26)
    everything = max(best, key=len)
    pairs = [(valves, everything - valves) for valves in best if "QC" in valves]
    pairs.sort(key=lambda pair: -best[pair[0]] - best[pair[1]])

    def names(valves: Iterable[str]) -> str:
        return " ".join(sorted(valves))

    canvas = Canvas((0.35, 32))
    for y, (yours, elephants) in enumerate(pairs):
        split, total = best[yours], best[yours] + best[elephants]
        canvas.box((0, y - 0.4), (split, y + 0.4), "blue", names(yours))
        canvas.box((split, y - 0.4), (total, y + 0.4), "plain", names(elephants))
        canvas.text((total, y), total, anchor="start", shift=(8, 0))
    return canvas.explain({"blue": "your pressure", "plain": "the elephant's"})


def pruning() -> Canvas:
    """A tree of routes and their bounds. Only those of 897 or more are extended."""
    cave = parse(sample(2022, 16))
    network, best, root = make_network(cave), part1(cave), Route(0, START, 30, 0)
    children, extended = {}, [root]
    for route in extended:
        children[route] = list(extensions(network, route))
        extended += [r for r in children[route] if upper_bound(network, r) >= best]
    places = {r: (depth, x) for r, (x, depth) in tree_layout(root, children).items()}
    labels = {r: f"{r.place} {upper_bound(network, r)}" for r in places}
    canvas = graph(
        places,
        [(route, child) for route in children for child in children[route]],
        labels=labels | {root: START},
        marks={"blue": extended},
        spacing=(92, 34),
    )
    return canvas.explain({"blue": "extended", "plain": "left in the heap"})
