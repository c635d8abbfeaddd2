"""Figures for LAN Party."""

from itertools import combinations

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2024.day23 import largest_cliques, parse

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


def triangles() -> Steps:
    """The links among the neighbours of ta, and then of ti with ta left out."""
    network = parse(sample(2024, 23))
    links = [(a, b) for a, b in combinations(PLACES, 2) if b in network[a]]
    done: set[str] = set()
    frames = []
    for computer in "ta", "ti":
        around = network[computer] - done
        closing = [link for link in links if around.issuperset(link)]
        canvas = graph(
            PLACES,
            [link for link in links if done.isdisjoint(link)],
            marks={"solid": [computer], "blue": around, "faint": done},
            edge_marks={"orange": closing},
            spacing=72,
            title=f"New triangles through {computer}: {len(closing)}",
        )
        frames.append(canvas.explain({"blue": "neighbour", "orange": "third side"}))
        done.add(computer)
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
