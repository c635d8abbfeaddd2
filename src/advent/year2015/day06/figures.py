"""Figures for Probably a Fire Hazard."""

from itertools import product

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2015.day06 import adjust_lights, parse, switch_lights

XS = range(10)
YS = range(7)


def framed(canvas: Canvas, line: str) -> Canvas:
    """Return a grid with its axes numbered and an instruction's rectangle outlined."""
    [(_, rows, columns)] = parse(line)
    left, right = columns.start - 0.5, columns.stop - 0.5
    top, bottom = rows.start - 0.5, rows.stop - 0.5
    canvas.line(
        [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    )
    for x in XS:
        canvas.text((x, -1), x)
    for y in YS:
        canvas.text((-1, y), y)
    canvas.title = line
    return canvas


def switching() -> Steps:
    """Four overlapping rectangles are switched in turn, which leaves 21 lights on."""
    text, frames = sample(2015, 6), []
    for count, line in enumerate(text.splitlines(), 1):
        lit = switch_lights(parse(text)[:count])
        cells = [(x, y) for x, y in product(XS, YS) if lit[y, x]]
        frames.append(framed(board(XS, YS, {"orange": cells}), line))
    return Steps(frame.explain({"orange": "on"}) for frame in frames)


def dimming() -> Steps:
    """The same four rectangles change brightness, which ends at a total of 50."""
    text, frames = sample(2015, 6), []
    for count, line in enumerate(text.splitlines(), 1):
        levels = adjust_lights(parse(text)[:count])
        cells = {(x, y): levels[y, x] for x, y in product(XS, YS) if levels[y, x]}
        frames.append(framed(board(XS, YS, {"blue": cells}, labels=cells), line))
    return Steps(frames)
