"""Figures for Planet of Discord."""

from itertools import product

import numpy as np

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2019.day24 import evolve, flat_counts, nested_counts, parse, rating

SIDE = range(5)


def minutes() -> Steps:
    """The sample's bugs change for 13 minutes, and then look as they did after 7."""
    bugs = parse(sample(2019, 24))
    seen: list[int] = []
    frames = []
    while len(seen) == len(set(seen)):
        counts = flat_counts(bugs)
        labels = {(x, y): counts[y, x] for x, y in product(SIDE, SIDE)}
        title = f"Minute {len(seen)}: rating {rating(bugs):,}"
        if rating(bugs) in seen:
            title += f", as at minute {seen.index(rating(bugs))}"
        alive = [(x, y) for x, y in labels if bugs[y, x]]
        frame = board(SIDE, SIDE, {"blue": alive}, labels=labels, cell=36, title=title)
        frames.append(frame.explain({"blue": "bug"}))
        seen.append(rating(bugs))
        bugs = evolve(bugs, counts)
    return Steps(frames)


def neighbourhood(x: int, y: int, level: int) -> Canvas:
    """Return two nested levels, with one bug and the tiles that count it."""
    bugs = np.zeros((5, 5, 2), dtype=np.int8)
    bugs[y, x, level] = 1
    counts = nested_counts(bugs)
    canvas = Canvas(1, title=f"{counts.sum()} neighbours")
    for depth, size in enumerate((60, 12)):
        for u, v in product(SIDE, SIDE):
            tone: Tone = "blue" if counts[v, u, depth] else "plain"
            tone = "solid" if bugs[v, u, depth] else tone
            left, top = (u - 2.5) * size, (v - 2.5) * size
            canvas.box((left, top), (left + size, top + size), tone)
    return canvas.explain({"solid": "a tile", "blue": "its neighbours"})


def borders() -> Panels:
    """A tile above the middle has eight neighbours, and an inner corner has four."""
    return Panels([neighbourhood(2, 1, 0), neighbourhood(0, 0, 1)])
