"""Figures for Hoof It."""

from advent.drawing.grids import board, grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2024.day10 import parse, summits_from, trails_from


def summits() -> Panels:
    """The sample's heights, and which of its summits A and B each cell can reach."""
    text = sample(2024, 10)
    levels, rows = parse(text), text.split()
    names = dict(zip(sorted(levels[9]), "AB", strict=True))
    labels = {
        cell: "".join(sorted(names[summit] for summit in reached))
        for height in range(10)
        for cell, reached in summits_from(levels[height:]).items()
    }
    heights = grid(rows, {"orange": levels[9], "blue": levels[0]}, cell=34)
    heights.explain({"orange": "summit", "blue": "trailhead"}).title = "Heights"
    reach = board(
        range(len(rows[0])),
        range(len(rows)),
        {"orange": levels[9], "blue": levels[0]},
        labels=labels,
        cell=34,
        title="Summits in reach",
    )
    return Panels([heights, reach])


def counts() -> Steps:
    """Counts of trails spread from the sample's two summits down to its trailheads."""
    text = sample(2024, 10)
    levels, rows = parse(text), text.split()
    known: dict[tuple[int, int], int] = {}
    frames = []
    for height in reversed(range(10)):
        trails = trails_from(levels[height:])
        frame = board(
            range(len(rows[0])),
            range(len(rows)),
            {"blue": known, "orange": trails},
            labels=known | trails,
            cell=34,
            title=f"Trails from height {height}",
        )
        frames.append(frame.explain({"orange": "this height", "blue": "higher"}))
        known |= trails
    return Steps(frames)
