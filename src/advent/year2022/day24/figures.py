"""Figures for Blizzard Basin."""

from advent.drawing.grids import grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2022.day24 import parse
from advent.year2022.day24.working import show_part1


def minutes() -> Steps:
    """The reachable cells shift among the blizzards, until one is the exit."""
    text = sample(2022, 24)
    frames = [grid(text.split(), {"blue": [(1, 0)]}, cell=36, title="Minute 0")]
    for step in show_part1(parse(text)):
        cells = [(int(x), int(y)) for x, y in step.points["you could be here"]]
        frames.append(grid(list(step.grid), {"blue": cells}, cell=36, title=step.title))
    return Steps(
        frame.explain({"solid": "wall", "blue": "you could be here"})
        for frame in frames
    )
