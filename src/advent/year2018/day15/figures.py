"""Figures for Beverage Bandits."""

from collections.abc import Iterable

from advent.drawing.canvas import Canvas
from advent.drawing.grids import Cell, Marks, board, grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.bits import members
from advent.year2018.day15 import (
    Square,
    adjacent,
    combat,
    nearest,
    outcome_without_loss,
    parse,
)
from advent.year2018.day15.fast import Board

FORK = "#######\n#.E..##\n#....G#\n#.#####\n#G#####\n#######"


def cells(squares: Iterable[Square]) -> list[Cell]:
    """Return squares as the (x, y) that drawings use."""
    return [(column, row) for row, column in squares]


def two_searches() -> Panels:
    """Two squares in range are three steps from an elf. It heads for the upper one."""
    cave = parse(FORK)
    elf, *goblins = cave.units
    empty = cave.floor.difference(cave.units)
    start, panels = elf, []
    for title, goals in (
        ("1. Out from the elf, to a destination", adjacent(set(goblins))),
        ("2. Back from there, to a step", adjacent({elf})),
    ):
        chosen = nearest(start, goals, empty) or start
        marks: Marks = {"faint": cells(goals & empty), "blue": cells([chosen])}
        canvas = grid(FORK.split(), marks, cell=36, title=title)
        layers = [{start}]
        while chosen not in layers[-1]:
            layers.append((adjacent(layers[-1]) & empty).difference(*layers))
        for distance, layer in enumerate(layers):
            for cell in cells(sorted(layer & empty)):
                canvas.text(cell, distance, on="plain")
        canvas.explain({"blue": "chosen", "faint": "other goal", "solid": "wall"})
        panels.append(canvas)
        start = chosen
    return Panels(panels)


def rounds() -> Steps:
    """Four goblins fight two elves. When one elf falls, they surround the other."""
    text = sample(2018, 15)
    cave, walls = parse(text), text.replace("E", ".").replace("G", ".").split()

    def frame(title: str) -> Canvas:
        elves = [square for square, unit in cave.units.items() if unit.side == "E"]
        marks: Marks = {"faint": cells(cave.units), "blue": cells(elves)}
        canvas = grid(walls, marks, cell=42, title=title)
        for (y, x), unit in sorted(cave.units.items()):
            canvas.text((x, y), unit.side, shift=(0, -9), on="plain")
            canvas.text((x, y), unit.hit_points, shift=(0, 9), on="plain")
        return canvas.explain({"blue": "elf", "faint": "goblin", "solid": "wall"})

    frames, before = [frame("At the start")], set(cave.units)
    for number, _ in enumerate(combat(cave), 1):
        if set(cave.units) != before:
            frames.append(frame(f"After round {number}"))
        before = set(cave.units)
    return Steps(frames)


def powers() -> Canvas:
    """Of the powers from 4 to 15, the elves all survive at 10, and from 12 up."""
    cave = parse(sample(2018, 15))
    tried = {(power, 0): power for power in range(4, 16)}
    safe = [at for at, power in tried.items() if outcome_without_loss(cave, power)]
    canvas = board(range(4, 16), range(1), {"blue": safe}, labels=tried, cell=29)
    return canvas.explain({"plain": "an elf dies", "blue": "all survive"})


def numbering() -> Canvas:
    """Three rows of four squares and a wall. Square 8 has 3, 7, 9 and 13 around it."""
    bits = Board(parse("E...\n....\n...G"))
    width = bits.width
    marks: Marks = {
        "blue": cells(divmod(n, width) for n in members(bits.around(1 << 8))),
        "solid": [(width - 1, y) for y in range(3)],
    }
    labels = {(n % width, n // width): n for n in range(3 * width)}
    canvas = board(range(width), range(3), marks, labels=labels, cell=36)
    return canvas.explain({"blue": "neighbours of 8", "solid": "wall"})
