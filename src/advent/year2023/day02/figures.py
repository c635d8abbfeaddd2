"""Figures for Cube Conundrum."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.samples import sample
from advent.year2023.day02 import parse, smallest_bag


def largest() -> Canvas:
    """A game's counts, in a row for each colour. The largest are 8, 9 and 11."""
    _, shown = parse(sample(2023, 2))[0]
    bag = smallest_bag(shown)
    canvas = Canvas((38, 34))
    for y, colour in enumerate(bag):
        canvas.text((-0.2, y + 0.5), colour, anchor="end")
    for x, (count, colour) in enumerate(shown):
        y = list(bag).index(colour)
        tone: Tone = "solid" if count == bag[colour] else "plain"
        canvas.box((x, y), (x + 1, y + 1), tone, count)
    return canvas.explain({"solid": "largest of its colour", "plain": "smaller"})
