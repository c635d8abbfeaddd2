"""Figures for the guide to cycle detection."""

from itertools import pairwise

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, ring_layout


def lasso() -> Canvas:
    """The states 2 and 4 lead into a loop of 16, 56, 36 and 96."""
    states = [2]
    while len(states) == len(set(states)):
        states.append(states[-1] ** 2 % 100)
    start = states.index(states[-1])
    tail, loop = states[:start], states[start:-1]
    # Swapping the coordinates puts the first state of the loop on the left.
    places = {state: (y, x) for state, (x, y) in ring_layout(loop, 1).items()}
    places |= {state: (time - start - 1, 0) for time, state in enumerate(tail)}
    canvas = graph(
        places,
        pairwise(states),
        directed=True,
        marks={"orange": tail, "blue": loop},
        spacing=72,
    )
    return canvas.explain({"orange": "tail", "blue": "cycle"})
