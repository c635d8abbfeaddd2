"""Figures for Extended Polymerization."""

from collections import Counter

from advent.drawing.graphs import graph
from advent.drawing.layouts import Steps
from advent.year2021.day14 import count_pairs, grow


def flow() -> Steps:
    """Four pair counters, each of which feeds two of the counters in the next row."""
    rules = {"AA": "B", "AB": "B", "BA": "A", "BB": "A"}
    places = {(row, pair): (x, row) for row in (0, 1) for x, pair in enumerate(rules)}
    pairs, frames = count_pairs("ABAB"), []
    for step in range(1, 6):
        counts = pairs, grow(pairs, rules)
        edges = [
            ((0, pair), (1, child))
            for pair in pairs
            for child in grow(Counter([pair]), rules)
        ]
        frames.append(
            graph(
                places,
                edges,
                directed=True,
                labels={(row, p): f"{counts[row][p]} {p}" for row, p in places},
                marks={"blue": [(row, p) for row, p in places if counts[row][p]]},
                spacing=(90, 120),
                title=f"Step {step}: {pairs.total()} pairs become {counts[1].total()}",
            ).explain({"blue": "in the polymer", "plain": "absent"})
        )
        pairs = counts[1]
    return Steps(frames)
