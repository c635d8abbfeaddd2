"""Figures for Printing Department."""

from collections.abc import Iterable

from advent.drawing.canvas import Canvas
from advent.drawing.grids import Cell, board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2025.day04 import Floor, accessible, count_neighbours, parse


def locate(floor: Floor, indices: Iterable[int]) -> dict[Cell, int]:
    """Return some indices by their places, with the grid's corner at (1, 1)."""
    return {(i % floor.stride, i // floor.stride): i for i in indices}


def flattened() -> Canvas:
    """Cells 0 to 16 in rows of four. Rolls are at 5, 6, 9 and 11, inside a border."""
    floor = parse("@@.\n@.@")
    cells = locate(floor, range(len(floor.cells)))
    canvas = Canvas(36)
    rolls = locate(floor, floor.rolls())
    for (x, y), index in cells.items():
        corners = (x - 0.5, y - 0.5), (x + 0.5, y + 0.5)
        if x == 0 or y not in (1, 2):
            canvas.box(*corners, "green", index)
        else:
            canvas.box(*corners, "blue" if (x, y) in rolls else "plain", index)
    return canvas.explain({"blue": "roll", "green": "padding"})


def rounds() -> Steps:
    """Rolls with under four neighbours go in rounds, until one clump is left."""
    text = sample(2025, 4)
    floor = parse(text)
    xs, ys = range(1, floor.stride), range(1, len(text.split()) + 1)
    frames: list[Canvas] = []
    while True:
        counts = count_neighbours(floor)
        free, rolls = accessible(floor, counts), locate(floor, floor.rolls())
        frame = board(
            xs,
            ys,
            {"blue": rolls, "orange": locate(floor, free)},
            labels={cell: counts[index] for cell, index in rolls.items()},
            title=f"Round {len(frames) + 1}: {len(free)} of {len(rolls)} can go",
        )
        frames.append(frame.explain({"blue": "4 or more", "orange": "accessible"}))
        if not free:
            return Steps(frames)
        cells = ("." if i in free else cell for i, cell in enumerate(floor.cells))
        floor = Floor("".join(cells), floor.stride)
