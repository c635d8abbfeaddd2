"""Figures for Sea Cucumber."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import Cell, board, grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.bits import members
from advent.year2021.day25 import Herd, Seafloor, parse, part1, step
from advent.year2021.day25.fast import headings
from advent.year2021.day25.working import drawn


def cells_of(bits: int, width: int) -> list[Cell]:
    """Return the cells that an integer's bits stand for."""
    return [(i % width, i // width) for i in members(bits)]


def herds() -> Steps:
    """The sample's two herds take turns to move, until every one of them is stuck."""

    def frame(floor: Seafloor, moved: Herd, title: str) -> Canvas:
        canvas = grid(drawn(floor), {"blue": moved}, cell=34, title=title)
        return canvas.explain({"blue": "has just moved"})

    floor = parse(sample(2021, 25))
    frames = [frame(floor, set(), "The start")]
    for number in range(1, part1(floor) + 1):
        before, floor = floor, step(floor)
        halfway = before._replace(east=floor.east)
        frames.append(frame(halfway, floor.east - before.east, f"Step {number}, east"))
        frames.append(frame(floor, floor.south - before.south, f"Step {number}, south"))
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
