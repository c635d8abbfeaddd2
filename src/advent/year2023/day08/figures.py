"""Figures for Haunted Wasteland."""

from itertools import islice

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.drawing.grids import grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2023.day08 import ghost_starts, parse, part1, part2, walk


def walking() -> Steps:
    """A walk goes from AAA to BBB, CCC, BBB again and then ZZZ."""
    network = parse(sample(2023, 8))
    places = {"AAA": (0, 0.5), "BBB": (1, 0), "CCC": (1, 1), "ZZZ": (2, 0.5)}
    exits: dict[tuple[str, str], str] = {}
    for node in places:
        for letter, target in zip("LR", network.exits[node], strict=True):
            exits[node, target] = exits.get((node, target), "") + letter
    nodes = list(islice(walk(network, "AAA"), part1(network) + 1))
    titles = [f"Step {n}: {'LR'[turn]}" for n, turn in enumerate(network.turns, 1)]
    return Steps(
        graph(
            places,
            exits,
            directed=True,
            weights=exits,
            marks={"blue": [node]},
            edge_marks={"blue": [(nodes[step - 1], node)] if step else []},
            spacing=(135, 135),
            title=f"{titles[step - 1]} to {node}" if step else "The start",
        )
        for step, node in enumerate(nodes)
    )


def timelines() -> Canvas:
    """One ghost is at a goal on steps 4, 8 and 12, and the other on steps 6 and 12."""
    network, steps = parse(sample(2023, 8)), range(14)
    starts = ghost_starts(network)
    rows = [[n[2] for n in islice(walk(network, s), len(steps))] for s in starts]
    goals = [(x, y) for y, row in enumerate(rows) for x in steps if row[x] == "Z"]
    meeting = [(part2(network), y) for y in range(len(starts))]
    canvas = grid(rows, {"blue": goals, "orange": meeting}, cell=25)
    for step in steps:
        canvas.text((step, 2), step)
    for y, name in enumerate([*starts, "step"]):
        canvas.text((-0.8, y), name, anchor="end")
    return canvas.explain({"blue": "at a goal", "orange": "both at goals"})
