"""Figures for Passage Pathing."""

from advent.drawing.graphs import graph
from advent.drawing.layouts import Panels
from advent.year2021.day12 import hops, parse


def contraction() -> Panels:
    """Big cave X joins start, a and b. Without it, a and b are joined in two ways."""
    tunnels = parse("start-X\nX-a\nX-b\na-b\nb-end")
    places = {"start": (0, 0), "X": (0, 1), "a": (-1, 2), "b": (1, 2), "end": (1, 3)}
    edges = [(a, b) for a in places for b in sorted(tunnels[a]) if a < b]
    before = graph(places, edges, marks={"orange": ["X"]}, title="The tunnels")
    del places["X"]
    ways = {
        (a, b): count
        for a in ("start", "a", "b")
        for b, count in sorted(hops(tunnels, a).items())
        if a != b
    }
    after = graph(places, ways, directed=True, weights=ways, title="The hops")
    return Panels([before, after])
