"""Figures for Mine Cart Madness."""

from itertools import chain

from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2018.day13 import HEADINGS, ROW, parse, ticks


def cell(place: int) -> tuple[int, int]:
    """The column and the row of a place."""
    return place % ROW, place // ROW


def first_crash() -> Steps:
    """Five carts run round two overlapping loops, until two crash in tick 8."""
    mine = parse(sample(2018, 13))
    arrows = {heading: arrow for arrow, heading in HEADINGS.items()}
    frames = []
    for tick, (carts, crashes) in enumerate(chain([(mine.carts, [])], ticks(mine))):
        symbols = mine.track | dict.fromkeys(crashes, "X")
        symbols |= {place: arrows[heading] for place, (heading, _) in carts.items()}
        frame = board(
            range(10),
            range(5),
            {"blue": map(cell, carts), "orange": map(cell, crashes)},
            labels={cell(place): symbol for place, symbol in symbols.items()},
            title=f"After tick {tick}" if tick else "The start",
        )
        frames.append(frame.explain({"blue": "cart", "orange": "crash"}))
        if crashes:
            break
    return Steps(frames)
