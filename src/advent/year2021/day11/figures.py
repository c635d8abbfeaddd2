"""Figures for Dumbo Octopus."""

from itertools import islice

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.year2021.day11 import flash_counts, parse, step


def chain() -> Steps:
    """One flash sets off six more in the sample's first step, one after another."""
    cavern = parse(sample(2021, 11))
    after, flashed = step(*cavern)
    cells = [(x, y) for y in range(5) for x in range(5)]

    def frame(levels: list[int], done: int, title: str) -> Canvas:
        spent = [cells[octopus] for octopus in flashed[:done]]
        waiting = [cells[octopus] for octopus in flashed[done:] if levels[octopus] > 9]
        labels = dict(zip(cells, levels, strict=True))
        canvas = board(
            range(5),
            range(5),
            {"blue": spent, "orange": waiting},
            labels=labels,
            cell=36,
        )
        canvas.title = title
        return canvas.explain({"orange": "waiting in the list", "blue": "has flashed"})

    levels = [level + 1 for level in cavern.levels]
    frames = [frame(levels, 0, "Every level has risen by 1")]
    for done, octopus in enumerate(flashed, start=1):
        for other in cavern.neighbours[octopus]:
            levels[other] += 1
        frames.append(frame(levels, done, f"After flash {done}"))
    return Steps([*frames, frame(after, len(flashed), "The flashers go back to 0")])


def unison() -> Canvas:
    """Flashes in each of the sample's steps. They reach all 25 at step 61."""
    counts = islice(flash_counts(parse(sample(2021, 11))), 100)
    return chart({"flashes": list(enumerate(counts, start=1))}, "step", "flashes")
