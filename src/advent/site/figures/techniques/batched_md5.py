"""Figures for the guide to batched MD5."""

from itertools import product

from advent.drawing.grids import board
from advent.drawing.layouts import Panels


def loop_order() -> Panels:
    """Twelve cells take twelve turns column by column, but three turns row by row."""
    lanes, steps = range(4), range(3)
    cells = list(product(lanes, steps))
    orders = {
        "One message at a time": {cell: n for n, cell in enumerate(cells, 1)},
        "One step at a time": {(lane, step): step + 1 for lane, step in cells},
    }
    panels = []
    for title, turns in orders.items():
        first = [cell for cell in cells if turns[cell] == 1]
        canvas = board(
            lanes, steps, {"blue": first}, labels=turns, cell=44, title=title
        )
        for lane in lanes:
            canvas.text((lane, -0.8), f"elf{lane}")
        for step in steps:
            canvas.text((-0.7, step), f"step {step}", anchor="end")
        panels.append(canvas.explain({"blue": "done in the first turn"}))
    return Panels(panels)
