"""Figures for Lobby Layout."""

from itertools import product
from math import cos, sin, sqrt, tau

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2020.day24 import STEPS, Tile, lay_out, next_day, parse


def hexagon(canvas: Canvas, tile: Tile, tone: Tone, label: str = "") -> None:
    """Draw a tile, one unit wide."""
    q, r = tile
    x, y = q + r / 2, r * sqrt(3) / 2
    angles = [tau * corner / 6 for corner in range(6)]
    canvas.polygon([(x + sin(a) / sqrt(3), y + cos(a) / sqrt(3)) for a in angles], tone)
    canvas.text((x, y), label, on=tone)


def patch(radius: int) -> list[Tile]:
    """Return the tiles within some number of steps of the origin."""
    span = range(-radius, radius + 1)
    return [(q, r) for q, r in product(span, span) if abs(q + r) <= radius]


def coordinates() -> Canvas:
    """Nineteen hexagons with their coordinates. Those with q = 0 lie on a slant."""
    canvas = Canvas(56)
    for q, r in patch(2):
        tone: Tone = "plain" if q else "blue"
        hexagon(canvas, (q, r), tone, f"{q},{r}".replace("-", "−"))
    return canvas.explain({"blue": "q = 0"})


def sheared() -> Panels:
    """A hexagon's six neighbours fill a 3 by 3 square, but for two of its corners."""
    names = {offset: name for name, offset in STEPS.items()}
    span = range(-1, 2)
    floor = Canvas(44, title="On the floor")
    for tile in product(span, span):
        hexagon(floor, tile, "blue" if tile in names else "plain", names.get(tile, ""))
    array = board(span, span, {"blue": names}, labels=names, cell=40)
    array.title = "In the array"
    return Panels([floor, array])


def first_days() -> Steps:
    """The sample's black tiles, which change and spread over four days."""
    black, days = parse(sample(2020, 24)), 4
    left, top = (min(axis) for axis in zip(*black, strict=True))
    floor, frames = lay_out(black, days), []
    for day in range(days + 1):
        rs, qs = (axis.tolist() for axis in floor.nonzero())
        black = {(q + left - day, r + top - day) for q, r in zip(qs, rs, strict=True)}
        frame = Canvas(24, title=f"Day {day}: {len(black)} black tiles")
        for tile in sorted({*patch(6), *black}):
            hexagon(frame, tile, "blue" if tile in black else "plain")
        frames.append(frame.explain({"blue": "black tile"}))
        floor = next_day(floor)
    return Steps(frames)
