"""Figures for Regolith Reservoir."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.year2022.day14 import SOURCE, parse, pour, pour_on_floor


def grains() -> Canvas:
    """A ledge and a basin of rock, with the grains numbered as they come to rest."""
    rock = parse(sample(2022, 14))
    sand = pour(rock)
    labels = {cell: str(number) for number, cell in enumerate(sand, 1)}
    canvas = board(
        range(494, 505),
        range(8),
        {"solid": rock, "blue": sand},
        labels={SOURCE: "+", **labels},
    )
    return canvas.explain({"solid": "rock", "blue": "sand"})


def heap() -> Canvas:
    """A triangle of sand on the floor, with empty hollows under the wider rocks."""
    rock = parse(sample(2022, 14))
    sand = pour_on_floor(rock)
    floor = max(y for _, y in sand) + 1
    xs = range(SOURCE[0] - floor, SOURCE[0] + floor + 1)
    solid = rock | {(x, floor) for x in xs}
    canvas = board(xs, range(floor + 1), {"solid": solid, "blue": sand}, cell=18)
    return canvas.explain({"solid": "rock and floor", "blue": "sand"})
