"""Figures for Conway Cubes."""

import numpy as np

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2020.day17 import boot, parse
from advent.year2020.day17.fast import block_sums


def layers() -> Steps:
    """Five layers of space, side by side, fill up from the middle over two cycles."""
    frames = []
    for cycles in range(3):
        active = boot({(x, y, 0) for x, y in parse(sample(2020, 17))}, cycles)
        canvas = Canvas(9, title=f"Cycle {cycles}: {len(active)} active cubes")
        for z in range(-2, 3):
            canvas.box((8 * z - 2.5, -2.5), (8 * z + 4.5, 4.5))
            canvas.text((8 * z + 1, 6), f"z = {z}".replace("-", "−"))
        canvas.cells([(8 * z + x, y) for x, y, z in active], "blue")
        frames.append(canvas.explain({"blue": "active"}))
    return Steps(frames)


def separable() -> Panels:
    """Five active cells, their sums along the rows, and the column sums of those."""
    plane = np.zeros((5, 5), dtype=np.uint8)
    for x, y in parse(sample(2020, 17)):
        plane[y + 1, x + 1] = 1
    across = [block_sums(row).tolist() for row in plane]
    block = [(x, y) for x in (1, 2, 3) for y in (1, 2, 3)]
    column = [(2, y) for y in (1, 2, 3)]
    panels = [
        grid(plane.tolist(), {"blue": block}, title="Cells"),
        grid(across, {"blue": column}, title="Added across"),
        grid(block_sums(plane).tolist(), {"blue": [(2, 2)]}, title="Then down"),
    ]
    return Panels(panel.explain({"blue": "the middle square"}) for panel in panels)
