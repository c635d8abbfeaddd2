"""Figures for Blizzard Basin."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from advent.drawing.grids import board
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.toolkit.grid import Point
from advent.year2022.day24 import parse, spread, weather


def flood() -> Steps:
    """The reachable cells shift among the blizzards, until one is the exit."""
    valley = parse(sample(2022, 24))
    width, height, reached, goal, floor, blizzards = valley
    ground = floor | reached | goal

    def cells(bits: int) -> list[Point]:
        return [(i % width, i // width) for i in range(width * height) if bits >> i & 1]

    def blown(side: int) -> Iterator[int]:
        alone = tuple(wind * (i == side) for i, wind in enumerate(blizzards))
        yield blizzards[side]
        yield from (ground ^ s for s in weather(valley._replace(blizzards=alone)))

    frames = []
    for minute, winds in enumerate(zip(*map(blown, range(4)), strict=True)):
        safe = ground ^ reduce(or_, winds)
        arrows: dict[Point, str] = {}
        for arrow, wind in zip("><v^", winds, strict=True):
            arrows |= {cell: arrows.get(cell, "") + arrow for cell in cells(wind)}
        reached = spread(reached, width) & safe if minute else reached
        canvas = board(
            range(width),
            range(height),
            {
                "solid": cells(~ground),
                "orange": cells(ground ^ safe),
                "blue": cells(reached),
            },
            labels={at: len(a) if a[1:] else a for at, a in arrows.items()},
            cell=36,
            title=f"Minute {minute}",
        )
        frames.append(
            canvas.explain({"orange": "blizzard", "blue": "you could be here"})
        )
        if reached & goal:
            break
    return Steps(frames)
