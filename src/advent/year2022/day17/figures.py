"""Figures for Pyroclastic Flow."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import Cell, board
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2022.day17 import Chamber, find_lap, parse


def after(jets: str, rocks: int) -> set[Cell]:
    """Return the cells of the tower after some rocks. The bottom row is at y = -1."""
    chamber = Chamber(jets)
    for _ in range(rocks):
        chamber.drop()
    return {(x, -1 - y) for x, y in chamber.cells}


def newest(jets: str, rocks: int, height: int, cell: int, title: str) -> Canvas:
    """Return a tower with its last rock picked out."""
    before, now = after(jets, rocks - 1), after(jets, rocks)
    canvas = board(
        range(7),
        range(-height, 0),
        {"blue": now, "orange": now - before},
        cell=cell,
        title=title,
    )
    return canvas.explain({"blue": "earlier rocks", "orange": "the last rock to land"})


def first_rocks() -> Steps:
    """The first eight rocks of the sample land one after another in the chamber."""
    jets = parse(sample(2022, 17))
    height = -min(y for _, y in after(jets, 8))
    return Steps(newest(jets, n, height, 16, f"Rock {n}") for n in range(1, 9))


def false_repeat() -> Panels:
    """The same shape, blown by the same jets, lands differently on two towers."""
    return Panels(newest("><<><", n, 18, 14, f"Rock {n}") for n in (3, 8))


def proof() -> Panels:
    """A tower at the start of a lap and one and two laps later, with equal top rows."""
    jets = "><<><"
    heights, start = find_lap(jets)
    period, chamber = len(heights) - 1 - start, Chamber(jets)
    depth = max(h - min(y for _, y in chamber.drop()) + 1 for h in heights[:-1])
    counts = [start + laps * period for laps in range(3)]
    towers = [after(jets, rocks) for rocks in counts]
    ys = range(min(y for _, y in towers[-1]), 0)
    panels = []
    for rocks, tower in zip(counts, towers, strict=True):
        top = min(y for _, y in tower)
        window = [(x, y) for x, y in tower if y < top + depth]
        canvas = board(range(7), ys, {"blue": tower, "orange": window}, cell=11)
        canvas.title = f"{rocks} rocks"
        canvas.explain({"orange": f"the top {depth} rows", "blue": "the rest"})
        panels.append(canvas)
    return Panels(panels)


def shafts() -> Panels:
    """One tower leaves its right side empty. In another, a bar falls down a shaft."""
    return Panels(
        newest(jets, rocks, 56, 7, jets)
        for jets, rocks in (("<", 24), ("<><><><><>>>", 29))
    )
