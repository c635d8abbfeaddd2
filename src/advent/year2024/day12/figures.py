"""Figures for Garden Groups."""

from collections.abc import Iterable

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import grid
from advent.drawing.samples import sample
from advent.toolkit.grid import find_points
from advent.year2024.day12 import Fence, first_fences, parse


def fenced(tones: Iterable[tuple[Fence, Tone]], stride: int, title: str) -> Canvas:
    """Return the sample with a short bar for each fence, just inside its plot."""
    rows = sample(2024, 12).split()
    canvas = grid(rows, {"faint": find_points(rows, "M")}, cell=48, title=title)
    for fence, tone in tones:
        (y, x), (out_y, out_x) = (divmod(plot - stride + 1, stride) for plot in fence)
        dx, dy = out_x - x, out_y - y
        x0, y0 = x - 1 + 0.4 * dx, y + 0.4 * dy
        wide, high = (0.07, 0.3) if dx else (0.3, 0.07)
        canvas.box((x0 - wide, y0 - high), (x0 + wide, y0 + high), tone)
    return canvas


def fences() -> Canvas:
    """A region of M plants, with fences round its outline and round two holes."""
    garden = parse(sample(2024, 12))
    plots, around = garden.regions[0]
    title = f"{len(plots)} plots and {len(around)} fences"
    return fenced([(fence, "solid") for fence in sorted(around)], garden.stride, title)


def sides() -> Canvas:
    """The same region, with the top or leftmost fence of each side picked out."""
    garden = parse(sample(2024, 12))
    around = garden.regions[0].fences
    firsts = first_fences(around, garden.stride)
    tones: list[tuple[Fence, Tone]] = [
        (fence, "solid" if fence in firsts else "blue") for fence in sorted(around)
    ]
    canvas = fenced(tones, garden.stride, f"{len(firsts)} sides")
    return canvas.explain({"solid": "begins a side", "blue": "continues one"})
