"""Figures for Passage Pathing."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.year2021.day12 import parse
from advent.year2021.day12.fast import hops

SMALL = "start-X\nX-a\nX-b\na-b\nb-end"
PLACES = {"start": (0, 0), "X": (1, 0), "a": (2, -0.7), "b": (2, 0.7), "end": (3, 0.7)}


def caves() -> Canvas:
    """Big cave X joins start, a and b. Tunnels also join a to b, and b to end."""
    tunnels = parse(SMALL)
    edges = [(a, b) for a in PLACES for b in sorted(tunnels[a]) if a < b]
    canvas = graph(PLACES, edges, marks={"blue": ["X"]}, spacing=84)
    return canvas.explain({"blue": "big cave", "plain": "small cave"})


def contraction() -> Canvas:
    """Without X, start leads to a and to b, which are joined in two ways."""
    tunnels = parse(SMALL)
    places = {cave: place for cave, place in PLACES.items() if cave.islower()}
    ways = {
        (a, b): count
        for a in ("start", "a", "b")
        for b, count in sorted(hops(tunnels, a).items())
        if a != b
    }
    return graph(places, ways, directed=True, weights=ways, spacing=84)
