"""Figures for Hoof It."""

from collections import Counter

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board, grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import Point
from advent.year2024.day10 import climb, parse


def climbing() -> Steps:
    """From the sample's first trailhead, the cells in reach at each height in turn."""
    text = sample(2024, 10)
    area, frames = parse(text), []
    lower, cells = set[Point](), {area.trailheads[0]}
    for height in range(10):
        title = f"Height {height}: {len(cells)} in reach"
        frame = grid(
            text.split(), {"blue": lower, "green": cells}, cell=34, title=title
        )
        frames.append(frame.explain({"green": "this height", "blue": "lower"}))
        lower, cells = lower | cells, set(climb(area, cells))
    return Steps(frames)


def counts() -> Canvas:
    """The number of ways from the sample's first trailhead to each cell."""
    area = parse(sample(2024, 10))
    ends = area.trailheads[:1]
    ways = Counter(ends)
    for _ in range(9):
        ways.update(ends := climb(area, ends))
    canvas = board(
        range(6), range(6), {"blue": ways, "green": ends}, labels=ways, cell=34
    )
    return canvas.explain({"green": "summit", "blue": "in reach"})
