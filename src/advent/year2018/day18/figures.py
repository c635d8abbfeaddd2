"""Figures for Settlers of The North Pole."""

from itertools import accumulate

import numpy as np

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.year2018.day18 import (
    TREES,
    YARD,
    Area,
    parse,
    resource_value,
    rule_table,
    step,
)


def history(minutes: int) -> list[Area]:
    """The sample at the start, and after each minute."""
    start = parse(sample(2018, 18))
    return list(accumulate([rule_table()] * minutes, step, initial=start))


def waves() -> Steps:
    """Trees spread over open ground, and lumberyards follow them."""
    frames = []
    for minute, area in enumerate(history(10)):
        trees, yards = (
            [(int(x), int(y)) for y, x in np.argwhere(area == kind)]
            for kind in (TREES, YARD)
        )
        title = f"Minute {minute}: {len(trees)} × {len(yards)} = {resource_value(area)}"
        frame = board(
            range(8), range(8), {"green": trees, "orange": yards}, title=title
        )
        frames.append(frame.explain({"green": "trees", "orange": "lumberyard"}))
    return Steps(frames)


def values() -> Canvas:
    """The sample's resource value, which repeats every 28 minutes from minute 13."""
    points = [(minute, resource_value(area)) for minute, area in enumerate(history(80))]
    canvas = chart({"value": points}, "minute", "resource value")
    for point in points[13::28]:
        canvas.dot(point, "orange")
    return canvas.explain({"orange": "the same state"})
