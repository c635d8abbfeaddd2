"""Figures for Chronal Conversion."""

from itertools import pairwise

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, ring_layout
from advent.drawing.samples import sample
from advent.year2018.day21 import halting_values, next_test, parse, start


def orbit() -> Canvas:
    """Three values lead into a ring of six. The first is 25, and the last is 14."""
    lock = parse(sample(2018, 21))
    values, device = halting_values(lock), start(lock)
    offered = [next_test(device, lock)[lock.compared] for _ in range(len(values) + 1)]
    entry = values.index(offered[-1])
    places = ring_layout(values[entry:], radius=1.5)
    x, y = places[values[entry]]
    places |= {value: (x - entry + n, y) for n, value in enumerate(values[:entry])}
    canvas = graph(
        places,
        pairwise(offered),
        directed=True,
        marks={"blue": values[:1], "orange": values[-1:]},
    )
    return canvas.explain({"blue": "halts soonest", "orange": "halts latest"})
