"""Figures for Garden Groups."""

from collections.abc import Mapping

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import grid
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2024.day12 import Fence, fences, first_fences, flood, parse


def fenced(tones: Mapping[Fence, Tone], title: str) -> Canvas:
    """Return the sample with a short bar for each fence, just inside its plot."""
    rows = sample(2024, 12).split()
    canvas = grid(rows, {"faint": find_points(rows, "M")}, cell=48, title=title)
    for (x, y, dx, dy), tone in sorted(tones.items()):
        x0, y0 = x + 0.4 * dx, y + 0.4 * dy
        wide, high = (0.07, 0.3) if dx else (0.3, 0.07)
        canvas.box((x0 - wide, y0 - high), (x0 + wide, y0 + high), tone)
    return canvas


def perimeter() -> Canvas:
    """A region of M plants, with fences round its outline and round two holes."""
    region = flood(parse(sample(2024, 12)), (0, 0))
    title = f"{len(region)} plots and {len(fences(region))} fences"
    canvas = fenced(dict.fromkeys(fences(region), "solid"), title)
    return canvas.explain({"faint": "region M", "solid": "fence"})


def sides() -> Canvas:
    """The same region, with the top or leftmost fence of each side picked out."""
    region = flood(parse(sample(2024, 12)), (0, 0))
    firsts = first_fences(region)
    canvas = fenced(
        {fence: "solid" if fence in firsts else "blue" for fence in fences(region)},
        f"{len(firsts)} sides",
    )
    return canvas.explain({"solid": "begins a side", "blue": "continues one"})
