"""Figures for Lobby Layout.

A plain fill is white in one theme and black in the other, so where a tile's colour
matters, only the black tiles are drawn, and each is marked with a B.
"""

from itertools import product
from math import cos, sin, sqrt, tau

from advent.drawing.canvas import Canvas, Point, Tone
from advent.drawing.grids import board
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2020.day24 import (
    STEPS,
    Tile,
    black_neighbours,
    black_tiles,
    next_day,
    parse,
)


def centre(tile: Tile) -> Point:
    """Return where a tile lies, if tiles are one unit wide."""
    q, r = tile
    return q + r / 2, r * sqrt(3) / 2


def hexagon(canvas: Canvas, tile: Tile, tone: Tone, label: str = "") -> None:
    """Draw a tile."""
    x, y = centre(tile)
    angles = [tau * corner / 6 for corner in range(6)]
    canvas.polygon([(x + sin(a) / sqrt(3), y + cos(a) / sqrt(3)) for a in angles], tone)
    canvas.text((x, y), label, on=tone)


def coordinates() -> Canvas:
    """Nineteen hexagons with their coordinates. Those with q = 0 lie on a slant."""
    canvas = Canvas(56)
    for q, r in product(range(-2, 3), repeat=2):
        if abs(q + r) <= 2:
            tone: Tone = "plain" if q else "blue"
            hexagon(canvas, (q, r), tone, f"{q},{r}".replace("-", "−"))
    return canvas.explain({"blue": "q = 0"})


def counting() -> Canvas:
    """Two black tiles with counts of 1, ringed by white ones. Two of those have 2."""
    black, canvas = {(0, 0), (1, 0)}, Canvas(56)
    for tile, count in sorted(black_neighbours(black).items()):
        if tile in black:
            hexagon(canvas, tile, "blue", f"B {count}")
        else:
            canvas.text(centre(tile), f"W {count}")
    return canvas.explain({"blue": "B, a black tile"})


def first_days() -> Steps:
    """The sample's black tiles, which change and spread over four days."""
    black, frames = black_tiles(parse(sample(2020, 24))), []
    for day in range(5):
        frame = Canvas(28, title=f"Day {day}: {len(black)} black tiles")
        for tile in sorted(black):
            hexagon(frame, tile, "blue", "B")
        frames.append(frame.explain({"blue": "B, a black tile"}))
        black = next_day(black)
    return Steps(frames)


def sheared() -> Panels:
    """A hexagon's six neighbours fill a 3 by 3 square, but for two of its corners."""
    names = {offset: name for name, offset in STEPS.items()}
    span = range(-1, 2)
    floor = Canvas(44, title="On the floor")
    for tile in product(span, span):
        hexagon(floor, tile, "blue" if tile in names else "plain", names.get(tile, ""))
    array = board(span, span, {"blue": names}, labels=names, cell=40)
    array.title = "In the array"
    return Panels(panel.explain({"blue": "neighbour"}) for panel in (floor, array))
