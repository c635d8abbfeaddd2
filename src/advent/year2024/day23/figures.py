"""Figures for LAN Party."""

from itertools import combinations

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2024.day23 import parse
from advent.year2024.day23.fast import largest_cliques

PLACES = {
    "ax": (0, 0),
    "bo": (0, 1.4),
    "ta": (1.4, 0),
    "cu": (1.4, 1.4),
    "ti": (2.5, 0.7),
    "et": (3.6, 0),
    "fy": (3.6, 1.4),
    "go": (4.7, 0.7),
}


def closing() -> Steps:
    """The links among the neighbours of ta, and then of ti."""
    network = parse(sample(2024, 23))
    links = [(a, b) for a, b in combinations(PLACES, 2) if b in network[a]]
    frames = []
    for computer in "ta", "ti":
        around = network[computer]
        sides = [link for link in links if around.issuperset(link)]
        canvas = graph(
            PLACES,
            links,
            marks={"solid": [computer], "blue": around},
            edge_marks={"orange": sides},
            spacing=72,
            title=f"Triangles through {computer}: {len(sides)}",
        )
        canvas.explain({"solid": "first corner", "blue": "neighbour"})
        frames.append(canvas.explain({"orange": "third side"}))
    return Steps(frames)


def growing() -> Steps:
    """A clique grows from ax to four computers, as its list of candidates shrinks."""
    network = parse(sample(2024, 23))
    links = [(a, b) for a, b in combinations(PLACES, 2) if b in network[a]]
    [clique] = largest_cliques(network)
    frames: list[Canvas] = []
    for size in range(1, len(clique) + 1):
        members = clique[:size]
        candidates = set.intersection(*(network[member] for member in members))
        canvas = graph(
            PLACES,
            links,
            marks={"green": members, "blue": candidates},
            edge_marks={"green": list(combinations(members, 2))},
            spacing=72,
            title=f"Members: {size}. Candidates: {len(candidates)}.",
        )
        frames.append(canvas.explain({"green": "member", "blue": "candidate"}))
    return Steps(frames)
