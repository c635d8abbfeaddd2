"""Figures for No Matter How You Slice It."""

from itertools import product

from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2018.day03 import count_layers, parse


def layers() -> Steps:
    """Four claims are added to a grid of counts. Seven squares end up above 1."""
    claims = parse(sample(2018, 3))
    ys, xs = map(range, count_layers(claims).shape)
    frames = []
    for made, (number, left, top, right, bottom) in enumerate(claims, 1):
        array = count_layers(claims[:made])
        cells = product(*map(range, array.shape))
        counts = {(x, y): int(array[y, x]) for y, x in cells if array[y, x]}
        contested = [cell for cell, count in counts.items() if count > 1]
        title = f"After claim {number}: {len(contested)} squares above 1"
        frame = board(
            xs, ys, {"blue": counts, "orange": contested}, labels=counts, cell=34
        )
        ring = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        frame.line([(x - 0.5, y - 0.5) for x, y in ring]).title = title
        frames.append(frame.explain({"blue": "one claim", "orange": "several"}))
    return Steps(frames)
