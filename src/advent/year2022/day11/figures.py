"""Figures for Monkey in the Middle."""

from itertools import pairwise

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, ring_layout
from advent.drawing.samples import sample
from advent.toolkit.cycles import find_cycle
from advent.year2022.day11 import parse
from advent.year2022.day11.fast import Item, follow


def laps() -> Canvas:
    """The states (0, 8) and (1, 18) lead into a loop of (0, 24), (0, 20), (1, 12)."""
    monkeys = parse(sample(2022, 11))

    def play(item: Item) -> tuple[Item, list[int]]:
        return follow(monkeys, item, lambda worry: worry % 30)

    states, entry = find_cycle((0, monkeys[0].worries[0]), lambda s: play(s)[0], 100)
    tail, loop = states[:entry], states[entry:]
    places = ring_layout(loop, 1.2)
    places |= {state: (0, time - entry - 1.2) for time, state in enumerate(tail)}
    edges = list(pairwise([*states, loop[0]]))
    canvas = graph(
        places,
        edges,
        directed=True,
        marks={"blue": loop},
        spacing=(90, 80),
    )
    for a, b in edges:
        (x0, y0), (x1, y1) = places[a], places[b]
        middle, label = ((x0 + x1) / 2, (y0 + y1) / 2), ",".join(map(str, play(a)[1]))
        aside = (0, 16) if round(y1 - y0) == 0 else (32 if y1 > y0 else -18, 0)
        canvas.text(middle, label, shift=aside)
    return canvas.explain({"plain": "tail", "blue": "cycle"})
