"""Figures for Plutonian Pebbles."""

from collections import Counter
from math import log10

from advent.drawing.canvas import Canvas
from advent.drawing.plots import axes
from advent.drawing.samples import sample
from advent.year2024.day11 import blink_tally, parse


def growth() -> Canvas:
    """The stones multiply without end, while the different numbers level off."""
    tally, stones, numbers = Counter(parse(sample(2024, 11))), [], []
    for done in range(76):
        stones.append((done, log10(tally.total())))
        numbers.append((done, log10(len(tally))))
        tally = blink_tally(tally)
    canvas = axes(stones + numbers, "blinks", "count", size=(310, 220), log_y=True)
    canvas.line(stones, "blue").line(numbers, "orange")
    return canvas.explain({"blue": "stones", "orange": "different numbers"})
