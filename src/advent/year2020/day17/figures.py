"""Figures for Conway Cubes."""

import numpy as np

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2020.day17 import block_sums, boot, parse


def separable() -> Panels:
    """Five active cells, their sums along the rows, and the column sums of those."""
    plane = np.pad(parse(sample(2020, 17)), 1)
    across = [block_sums(row).tolist() for row in plane]
    block = [(x, y) for x in (1, 2, 3) for y in (1, 2, 3)]
    column = [(2, y) for y in (1, 2, 3)]
    return Panels(
        [
            grid(plane.tolist(), {"blue": block}, title="Cells"),
            grid(across, {"blue": column}, title="Added across"),
            grid(block_sums(plane).tolist(), {"blue": [(2, 2)]}, title="Then down"),
        ]
    )


def layers() -> Steps:
    """Five layers of space, side by side, fill up from the middle over two cycles."""
    frames = []
    for cycles in range(3):
        space = np.pad(boot(parse(sample(2020, 17)), 3, cycles), 2 - cycles)
        canvas = Canvas(11)
        for z, layer in enumerate(space):
            canvas.box((8 * z - 0.5, -0.5), (8 * z + 6.5, 6.5))
            canvas.cells(
                [(8 * z + x, y) for y, x in np.argwhere(layer).tolist()], "blue"
            )
            canvas.text((8 * z + 3, 7.7), f"z = {z - 2}".replace("-", "−"))
        canvas.title = f"Cycle {cycles}: {np.count_nonzero(space)} active cubes"
        frames.append(canvas)
    return Steps(frames)
