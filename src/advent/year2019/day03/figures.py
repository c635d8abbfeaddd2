"""Figures for Crossed Wires."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import board
from advent.drawing.samples import sample
from advent.year2019.day03 import Segment, parse


def draw_wire(canvas: Canvas, wire: list[Segment], tone: Tone) -> None:
    """Draw a wire, with an arrowhead at its far end."""
    left, right, top, bottom, (x, y), _ = wire[-1]
    end = left + right - x, top + bottom - y
    canvas.line([*(segment.start for segment in wire), end], tone, arrow=True)


def wires() -> Canvas:
    """Two wires cross four times, at distances 5, 7, 8 and 9 from their start."""
    panel = parse(sample(2019, 3))
    canvas = board(range(-4, 10), range(-6, 4), cell=30)
    draw_wire(canvas, panel.first, "blue")
    draw_wire(canvas, panel.second, "orange")
    for x, y, _ in panel.crossings:
        canvas.dot((x, y), "plain", abs(x) + abs(y), radius=11)
    canvas.dot((0, 0)).text((0, 0), "origin", anchor="end", shift=(-10, 0))
    return canvas.explain({"blue": "first wire", "orange": "second wire"})
