"""Figures for Beverage Bandits."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.grids import Cell, board, grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.toolkit.bits import members
from advent.year2018.day15 import (
    Battle,
    Scout,
    around,
    choose_step,
    nearest,
    parse,
    play_round,
    win_without_loss,
)


def cells(squares: int, width: int) -> list[Cell]:
    """Return the coordinates of a set of squares."""
    return [(place % width, place // width) for place in members(squares)]


def two_searches() -> Panels:
    """Two squares in range are three steps from an elf. It heads for the upper one."""
    rows = ["..E...G", ".######", "G######"]
    width, empty, elf, goblins = cave = parse("\n".join(rows))
    in_range = around(goblins, width) & empty
    destination = nearest(Scout(cave), elf, in_range, empty)
    step = choose_step(Scout(cave), elf, in_range, empty)
    panels = []
    for title, start, goals, chosen in (
        ("Out from the elf", elf, in_range, destination),
        ("Back from the destination", destination, around(elf, width) & empty, step),
    ):
        marks: dict[Tone, list[Cell]] = {
            "blue": cells(goals, width),
            "orange": cells(chosen, width),
        }
        canvas = grid(rows, marks, cell=32, title=title)
        layers = [start]
        while not layers[-1] & goals:
            layers.append(around(layers[-1], width) & empty & ~sum(layers))
        for distance, layer in enumerate(layers):
            for cell in cells(layer & empty, width):
                canvas.text(cell, distance)
        panels.append(canvas.explain({"orange": "chosen", "blue": "other goal"}))
    return Panels(panels)


def numbering() -> Canvas:
    """Three rows of four squares and a wall. Square 8 has 3, 7, 9 and 13 around it."""
    width = parse("E...\n....\n...G").width
    marks: dict[Tone, list[Cell]] = {
        "blue": cells(around(1 << 8, width), width),
        "orange": cells(1 << 8, width),
        "solid": [(width - 1, y) for y in range(3)],
    }
    labels = {(place % width, place // width): place for place in range(3 * width)}
    canvas = board(range(width), range(3), marks, labels=labels, cell=36)
    return canvas.explain({"blue": "neighbours of 8", "solid": "added wall"})


def rounds() -> Steps:
    """Four goblins fight two elves. When one elf falls, they surround the other."""
    text = sample(2018, 15)
    battle = Battle(parse(text))
    terrain = text.replace("E", ".").replace("G", ".").split()

    def frame(title: str) -> Canvas:
        goblins, elves = (cells(army, battle.width) for army in battle.armies)
        canvas = grid(terrain, {"blue": elves, "orange": goblins}, cell=38, title=title)
        for square, unit in battle.units.items():
            canvas.text(cells(square, battle.width)[0], unit.health)
        return canvas.explain({"blue": "elf", "orange": "goblin"})

    frames = [frame("At the start")]
    while all(battle.armies):
        before = battle.armies.copy()
        play_round(battle)
        if battle.armies != before:
            frames.append(frame(f"After round {battle.full_rounds}"))
    return Steps(frames)


def powers() -> Canvas:
    """Of the powers from 4 to 15, the elves all survive at 10, and from 12 up."""
    cave = parse(sample(2018, 15))
    tried = {(power, 0): power for power in range(4, 16)}
    scout = Scout(cave)
    safe = [at for at, power in tried.items() if win_without_loss(cave, power, scout)]
    marks: dict[Tone, list[Cell]] = {"orange": list(tried), "blue": safe}
    canvas = board(range(4, 16), range(1), marks, labels=tried, cell=32)
    return canvas.explain({"orange": "an elf dies", "blue": "all survive"})
