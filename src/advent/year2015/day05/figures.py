"""Figures for Doesn't He Have Intern-Elves For This?"""

from advent.drawing.canvas import Canvas, Tone
from advent.year2015.day05 import PAIR_TWICE


def pairs() -> Canvas:
    """The words edited, banana and zzzz each have a pair twice, and zzz does not."""
    canvas = Canvas(32)
    for row, word in enumerate(["edited", "banana", "zzzz", "zzz"]):
        y = 1.4 * row
        tones: list[Tone] = ["plain"] * len(word)
        if found := PAIR_TWICE.search(word):
            tones[found.start() : found.start() + 2] = ["blue", "blue"]
            tones[found.end() - 2 : found.end()] = ["orange", "orange"]
        for x, letter in enumerate(word):
            canvas.box((x, y), (x + 1, y + 1), tones[x], letter)
        canvas.text((6.4, y + 0.5), "match" if found else "no match", anchor="start")
    return canvas.explain({"blue": "the group", "orange": "its copy"})
