"""Figures for Rock Paper Scissors."""

from itertools import permutations

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, ring_layout
from advent.year2022.day02 import outcome


def circle() -> Canvas:
    """Arrows lead from rock to paper, from paper to scissors, and back to rock."""
    names = {0: "0 rock", 1: "1 paper", 2: "2 scissors"}
    wins = [pair for pair in permutations(names, 2) if outcome(*pair) == 2]
    return graph(
        ring_layout(list(names), 1.6),
        wins,
        directed=True,
        labels=names,
        weights=dict.fromkeys(wins, "+1"),
        spacing=(76, 52),
    )
