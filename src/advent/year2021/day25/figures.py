"""Figures for Sea Cucumber."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import Cell, board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.bits import members
from advent.year2021.day25 import advance, headings, parse, part1


def cells_of(bits: int, width: int) -> list[Cell]:
    """Return the cells that an integer's bits stand for."""
    return [(i % width, i // width) for i in members(bits)]


def herds() -> Steps:
    """The sample's two herds take turns to move, until every one of them is stuck."""
    width, height, east, south = seafloor = parse(sample(2021, 25))
    eastwards, southwards = headings(width, height)

    def frame(moved: int, title: str) -> Canvas:
        labels = dict.fromkeys(cells_of(east, width), ">")
        labels |= dict.fromkeys(cells_of(south, width), "v")
        canvas = board(
            range(width),
            range(height),
            {"blue": cells_of(moved, width)},
            labels=labels,
            cell=34,
            title=title,
        )
        return canvas.explain({"blue": "has just moved"})

    frames = [frame(0, "The start")]
    for step in range(1, part1(seafloor) + 1):
        before, east = east, advance(east, south, eastwards)
        frames.append(frame(east & ~before, f"Step {step}, east"))
        before, south = south, advance(south, east, southwards)
        frames.append(frame(south & ~before, f"Step {step}, south"))
    return Steps(frames)


def numbering() -> Canvas:
    """A map of 4 by 3 cells numbered in reading order, with its last column marked."""
    eastwards, _ = headings(4, 3)
    labels = {cell: bit for bit, cell in enumerate(cells_of(2**12 - 1, 4))}
    edge = cells_of(eastwards.far_edge, 4)
    canvas = board(range(4), range(3), {"blue": edge}, labels=labels, cell=44)
    canvas.line([(3.5, 0), (3.9, 0), (3.9, -0.9), (0, -0.9), (0, -0.5)], arrow=True)
    canvas.text((2, -1.2), "subtract 3")
    return canvas.explain({"blue": "far edge, going east"})
