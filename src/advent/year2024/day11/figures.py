"""Figures for Plutonian Pebbles."""

from advent.drawing.canvas import Canvas
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.year2024.day11 import count_stones, explore, parse


def growth() -> Canvas:
    """The stones multiply without end, while the different numbers level off."""
    stones = parse(sample(2024, 11))
    known = explore(stones, 76).known
    return chart(
        {
            "stones": [(t, count_stones(stones, t)) for t in range(0, 76, 15)],
            "different numbers so far": [(t, n - 1) for t, n in enumerate(known)],
        },
        "blinks",
        "count",
        log_y=True,
    )
