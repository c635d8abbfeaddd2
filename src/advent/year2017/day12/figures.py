"""Figures for Digital Plumber."""

from advent.drawing.graphs import graph
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.disjoint_sets import DisjointSets
from advent.year2017.day12 import parse


def merging() -> Steps:
    """Seven pipes are laid between nine programs, and 0's group grows to five."""
    pipes = parse(sample(2017, 12))
    spots = [(0, 0), (0, 2), (3, 2), (1, 0), (2, 2), (1.5, 1), (1, 2), (2, 0), (3, 0)]
    edges = sorted((a, b) for a in pipes for b in pipes[a] if a < b)
    groups, frames = DisjointSets(len(pipes)), []
    for laid, (a, b) in enumerate(edges, 1):
        outcome = "merges two groups" if groups.join(a, b) else "merges nothing"
        frame = graph(
            dict(enumerate(spots)),
            edges[:laid],
            marks={"blue": [p for p in pipes if groups.leader(p) == groups.leader(0)]},
            edge_marks={"orange": [(a, b)]},
            spacing=(80, 60),
            title=f"The pipe from {a} to {b} {outcome}",
        )
        frames.append(frame.explain({"blue": "the group of 0", "orange": "new pipe"}))
    return Steps(frames)
