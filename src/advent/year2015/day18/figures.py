"""Figures for Like a GIF For Your Yard."""

import numpy as np

from advent.drawing.grids import Cell, board, grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.arrays import neighbour_sums
from advent.year2015.day18 import Lights, corners, parse, step


def lit(lights: Lights) -> list[Cell]:
    """Return the places of the lights that are on."""
    return [(int(x), int(y)) for y, x in np.argwhere(lights)]


def counts() -> Panels:
    """Four lights with every cell's count of neighbours, and the grid that follows."""
    lights = parse(".....\n.###.\n.....\n...#.\n.....")
    around = neighbour_sums(lights).tolist()
    before = grid(around, {"blue": lit(lights)}, title="Lit neighbours now")
    following = step(lights)
    after = grid(
        around,
        {"orange": lit(following), "blue": lit(following & lights)},
        title="The lights that result",
    )
    return Panels([before, after.explain({"blue": "on", "orange": "newly on"})])


def stuck() -> Steps:
    """The first eight steps of the sample, in which the four corners never go out."""
    lights = parse(sample(2015, 18))
    fixed, side, frames = corners(lights), range(len(lights)), []
    for number in range(9):
        lights = lights | fixed
        title = f"Step {number}: {np.count_nonzero(lights)} lights on"
        frame = board(
            side, side, {"blue": lit(lights), "orange": lit(fixed)}, title=title
        )
        frames.append(frame.explain({"blue": "on", "orange": "stuck on"}))
        lights = step(lights)
    return Steps(frames)
