"""Figures for Cryostasis."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import graph, layer_layout
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2019.day25 import (
    FLOOR,
    Game,
    Way,
    Work,
    all_loads,
    explore,
    parse,
    read_room,
    rule_out,
)
from advent.year2019.intcode import Machine
from advent.year2019.terminal import talk


def ship() -> Canvas:
    """Seven rooms, with four items that the droid takes and three that it leaves."""
    machine = Machine(parse(sample(2019, 25)))
    start = Game(machine, talk(machine).text, Work())
    ways: dict[str, Way] = {}
    load = explore(start, (), ways).load
    canvas = Canvas((165, 92))
    for name, way in ways.items():
        game, x, y = start, 0, 0
        for door in way:
            game, before = game.after(door), (x, y)
            x += (door == "east") - (door == "west")
            y += (door == "south") - (door == "north")
        if way:
            (x0, y0), (dx, dy) = (
                before,
                (0.47 * (x - before[0]), 0.38 * (y - before[1])),
            )
            canvas.line([(x0 + dx, y0 + dy), (x - dx, y - dy)])
        tone: Tone = "orange" if name == FLOOR else "plain" if way else "blue"
        canvas.box((x - 0.47, y - 0.38), (x + 0.47, y + 0.38), tone)
        items = read_room(game.text).items
        words = [("+ " if item in load else "× ") + item.split()[-1] for item in items]
        title = "Floor" if name == FLOOR else name.split()[-1]
        for row, word in enumerate([title.upper(), *words]):
            canvas.text((x, y), word, shift=(0, 18 * row - 9 * len(words)), on=tone)
    return canvas.explain({"blue": "start", "orange": "the floor that weighs"})


def weighing() -> Steps:
    """The sixteen loads of four items are ruled out in groups, until one passes."""
    weights, target = {"a": 8, "b": 1, "c": 4, "d": 2}, 5
    every = loads = all_loads(frozenset(weights))
    places = layer_layout([x for x in every if len(x) == n] for n in range(4, -1, -1))
    edges = [(x, x - {item}) for x in every for item in sorted(x)]
    labels = {load: "".join(sorted(load)) or "none" for load in every}
    load, frames = every[-1], []
    while loads:
        load = min(loads, key=lambda other: len(other ^ load))
        excess = sum(weights[item] for item in load) - target
        left = rule_out(loads, load, excess < 0) if excess else []
        verdict = "too heavy" if excess > 0 else "too light" if excess else "right"
        gone = set(every) - set(left if excess else loads)
        frame = graph(
            places,
            edges,
            labels=labels,
            marks={"solid": gone, "orange" if excess else "green": [load]},
            spacing=(62, 56),
            title=f"{labels[load]} is {verdict}",
        )
        frames.append(frame.explain({"orange": "just failed", "solid": "ruled out"}))
        loads = left
    return Steps(frames)
