"""Figures for Boiling Boulders."""

from itertools import product

from advent.drawing.grids import board
from advent.drawing.layouts import Panels
from advent.drawing.samples import sample
from advent.year2022.day18 import outside_air, parse, touching


def faces() -> Panels:
    """Three slices of the sample, with each cube's number of free faces on it."""
    lava = parse(sample(2022, 18))
    slices = []
    for z in range(3):
        free = {cube[:2]: len(touching(cube) - lava) for cube in lava if cube[2] == z}
        slices.append(
            board(range(4), range(3), {"blue": free}, labels=free, title=f"z = {z}")
        )
    return Panels(canvas.explain({"blue": "lava"}) for canvas in slices)


def flood() -> Panels:
    """The same slices inside a larger box. Two cells in the middle stay dry."""
    lava = parse(sample(2022, 18))
    outside, xs, ys = outside_air(lava), range(-1, 5), range(-1, 4)
    slices = []
    for z in range(3):
        wet = [(x, y) for x, y in product(xs, ys) if (x, y, z) in outside]
        cubes = [cube[:2] for cube in lava if cube[2] == z]
        canvas = board(
            xs, ys, {"orange": wet, "blue": cubes}, cell=20, title=f"z = {z}"
        )
        slices.append(
            canvas.explain(
                {"blue": "lava", "orange": "outside air", "plain": "trapped air"}
            )
        )
    return Panels(slices)
