"""The valley at each minute, with every cell where you could be."""

from collections.abc import Iterator

from advent.toolkit.grid import ARROW_STEPS
from advent.toolkit.steps import Step
from advent.year2022.day24 import Cell, Valley, arrival, blizzards_at, reachable


def drawing(valley: Valley, minute: int) -> Iterator[str]:
    """Yield the map's rows at some minute, with a digit where blizzards coincide."""
    arrows = dict.fromkeys(valley.ground, "")
    for arrow, step in ARROW_STEPS.items():
        alike = [blizzard for blizzard in valley.blizzards if blizzard[1] == step]
        for cell in blizzards_at(valley._replace(blizzards=alike), minute):
            arrows[cell] += arrow
    for y in range(-1, valley.height + 1):
        row = (arrows.get((x, y), "#") or "." for x in range(-1, valley.width + 1))
        yield "".join(found if len(found) == 1 else str(len(found)) for found in row)


def leg(valley: Valley, start: Cell, goal: Cell, minute: int) -> Iterator[Step]:
    """Yield each minute of one crossing."""
    name = "exit" if goal == valley.exit else "entrance"
    for now, cells in reachable(valley, start, minute):
        title = f"Minute {now}: {'at' if goal in cells else 'heading for'} the {name}"
        you = {"you could be here": sorted((x + 1, y + 1) for x, y in cells)}
        yield Step(title, {"cells": len(cells)}, grid=drawing(valley, now), points=you)
        if goal in cells:
            return


def show_part1(valley: Valley) -> Iterator[Step]:
    """Yield each minute up to the first arrival."""
    yield from leg(valley, valley.entrance, valley.exit, 0)


def show_part2(valley: Valley) -> Iterator[Step]:
    """Yield each minute of the three crossings."""
    start, goal, minute = valley.entrance, valley.exit, 0
    for _ in range(3):
        yield from leg(valley, start, goal, minute)
        start, goal, minute = goal, start, arrival(valley, start, goal, minute)
