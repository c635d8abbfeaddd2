"""Figures for Chiton."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board, grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import neighbours
from advent.year2021.day15 import full_map, lowest_totals, parse
from advent.year2021.day15.working import safest_path

SIDE = range(5)


def detour() -> Panels:
    """The safest path goes down, right, up and right again, round two walls of 9s."""
    text = sample(2021, 15)
    totals = lowest_totals(parse(text))
    path = safest_path(totals)
    panels = [
        grid(text.split(), {"blue": path}, cell=32, title="Risks"),
        board(
            SIDE, SIDE, {"blue": path}, labels=totals, cell=32, title="Lowest totals"
        ),
    ]
    return Panels(panel.explain({"blue": "safest path"}) for panel in panels)


def flood() -> Steps:
    """Cells are settled in order of total risk, until the bottom right is reached."""
    totals = lowest_totals(parse(sample(2021, 15)))
    frames = []
    for now in sorted({t for t in totals.values() if t <= totals[max(totals)]}):
        done = [cell for cell in totals if totals[cell] < now]
        current = [cell for cell in totals if totals[cell] == now]
        seen = {n for cell in done + current for n in (cell, *neighbours(cell))}
        labels = {cell: total for cell, total in totals.items() if cell in seen}
        frame = board(
            SIDE, SIDE, {"blue": done, "orange": current}, labels=labels, cell=36
        )
        frame.title = f"Total {now} comes out"
        frames.append(frame.explain({"blue": "settled", "orange": "just settled"}))
    return Steps(frames)


def tiling() -> Canvas:
    """A map of 2 by 2 cells in three rows of three tiles, with risks that wrap."""
    full = full_map(parse("18\n39"), 3)
    original = [cell for cell in full if max(cell) < 2]
    canvas = board(range(6), range(6), {"blue": original}, labels=full, cell=34)
    for edge in 1.5, 3.5:
        canvas.line([(edge, -0.5), (edge, 5.5)]).line([(-0.5, edge), (5.5, edge)])
    return canvas.explain({"blue": "the input"})
