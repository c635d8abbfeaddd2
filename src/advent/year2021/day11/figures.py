"""Figures for Dumbo Octopus."""

from itertools import islice

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.year2021.day11 import Levels, parse, simulate, touching


def chain() -> Steps:
    """One flash sets off six more in the sample's first step, one after another."""
    start = parse(sample(2021, 11))
    after, flashed = next(simulate(start))

    def frame(levels: Levels, done: int, title: str) -> Canvas:
        waiting = [cell for cell in flashed[done:] if levels[cell] > 9]
        canvas = board(
            range(5),
            range(5),
            {"blue": flashed[:done], "orange": waiting},
            labels=levels,
            cell=36,
            title=title,
        )
        return canvas.explain({"orange": "waiting in the list", "blue": "has flashed"})

    levels = {cell: level + 1 for cell, level in start.items()}
    frames = [frame(levels, 0, "Every level has risen by 1")]
    for done, cell in enumerate(flashed, start=1):
        for other in touching(levels, *cell):
            levels[other] += 1
        frames.append(frame(levels, done, f"After flash {done}"))
    return Steps([*frames, frame(after, len(flashed), "The flashers go back to 0")])


def unison() -> Canvas:
    """Flashes in each of the sample's steps. They reach all 25 at step 61."""
    steps = enumerate(islice(simulate(parse(sample(2021, 11))), 100), start=1)
    counts = [(number, len(flashed)) for number, (_, flashed) in steps]
    return chart({"flashes": counts}, "step", "flashes")
