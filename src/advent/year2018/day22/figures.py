"""Figures for Mode Maze."""

from itertools import islice

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2018.day22 import (
    Scan,
    erosion_levels,
    explore,
    parse,
    part2,
    region_types,
)


def erosion() -> Canvas:
    """A table of erosion levels, in which 8397 and 17299 lead to 3144."""
    canvas = Canvas((72, 36))
    for y, row in enumerate(erosion_levels(Scan(492, 3, 2), 4, 3)):
        for x, level in enumerate(row):
            source, result = x + y == 1, x == y == 1
            canvas.box(
                (x, y),
                (x + 1, y + 1),
                "orange" if result else "blue" if source else "plain",
                level,
            )
    return canvas


def flood() -> Steps:
    """The regions within reach spread from the mouth, and get to the target."""
    scan = parse(sample(2018, 22))
    rows = region_types(scan, 5)[: scan.y + 3]
    width, last = len(rows[0]) + 1, part2(scan)
    wet, frames = find_points(rows, "1"), []
    reached: list[int] = []
    for minute, front in enumerate(islice(explore(rows), last + 1)):
        reached += front.tolist()
        if minute % 5 == 0:
            neither, torch, gear = (
                [(s // 3 % width, s // 3 // width) for s in reached if s % 3 == tool]
                for tool in range(3)
            )
            canvas = board(
                range(width - 1),
                range(len(rows)),
                {"blue": neither + gear, "orange": torch},
                labels={**dict.fromkeys(sorted(wet), "~"), (scan.x, scan.y): "T"},
                cell=22,
                title=f"Minute {minute}",
            )
            canvas.explain({"orange": "with the torch", "blue": "only without it"})
            frames.append(canvas)
    return Steps(frames)
