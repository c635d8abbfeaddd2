"""Figures for Smoke Basin."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import grid
from advent.drawing.samples import sample
from advent.year2021.day09 import basins, is_low, parse


def low_points() -> Canvas:
    """The sample's heights, with its four low points marked."""
    text = sample(2021, 9)
    heights = parse(text)
    low = [point for point in heights if is_low(heights, point)]
    return grid(text.split(), {"blue": low}, cell=34).explain({"blue": "low point"})


def walls() -> Canvas:
    """The 9s divide the sample into four regions, with one low point in each."""
    text = sample(2021, 9)
    heights = parse(text)
    inside = [point for basin in basins(heights) for point in basin]
    low = [point for point in inside if is_low(heights, point)]
    nines = heights.keys() - inside
    canvas = grid(text.split(), {"solid": nines, "blue": low}, cell=34)
    return canvas.explain({"solid": "in no basin", "blue": "low point"})
