"""Figures for Chiton."""

from advent.drawing.grids import board, grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import Point, neighbours
from advent.year2021.day15 import parse, spread


def least_totals(rows: list[str]) -> dict[Point, int]:
    stride = len(rows[0]) + 1
    return {
        (cell % stride, cell // stride - 1): total
        for total, cells in enumerate(spread(rows))
        for cell in cells
    }


def detour() -> Panels:
    """The safest path goes down, right, up and right again, round two walls of 9s."""
    rows = parse(sample(2021, 15))
    totals = least_totals(rows)
    route = [max(totals)]
    while totals[route[-1]]:
        route.append(min(totals.keys() & neighbours(route[-1]), key=totals.__getitem__))
    risks = grid(rows, {"blue": route}, cell=32, title="Risks")
    sums = board(range(5), range(5), {"blue": route}, labels=totals, cell=32)
    sums.title = "Least totals"
    return Panels([risks, sums])


def flood() -> Steps:
    """Cells are expanded in order of total risk, until the bottom right is reached."""
    totals = least_totals(parse(sample(2021, 15)))
    frames = []
    for now in range(totals[max(totals)] + 1):
        done = [cell for cell in totals if totals[cell] < now]
        current = [cell for cell in totals if totals[cell] == now]
        seen = {n for cell in done + current for n in (cell, *neighbours(cell))}
        labels = {cell: total for cell, total in totals.items() if cell in seen}
        frame = board(
            range(5),
            range(5),
            {"blue": done, "orange": current},
            labels=labels,
            cell=36,
        )
        frame.title = f"The bucket for total {now}"
        frames.append(frame.explain({"blue": "expanded", "orange": "in this bucket"}))
    return Steps(frames)
