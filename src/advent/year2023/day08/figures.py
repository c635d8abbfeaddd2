"""Figures for Haunted Wasteland."""

from itertools import accumulate, cycle, islice

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.drawing.grids import grid
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2023.day08 import Network, parse, part1, part2, track


def route(network: Network, start: str, steps: int) -> list[str]:
    """Return the nodes of a walk, the start included."""
    turns = islice(cycle(network.turns), steps)
    return list(accumulate(turns, lambda n, t: network.exits[n][t], initial=start))


def walking() -> Steps:
    """A walk goes from AAA to BBB, CCC, BBB again and then ZZZ."""
    network = parse(sample(2023, 8))._replace(turns=[0, 0, 0, 1])
    places = {
        "AAA": (0, 0.5),
        "BBB": (1, 0),
        "ZZZ": (2, 0),
        "CCC": (1, 1),
        "DDD": (2, 1),
    }
    exits: dict[tuple[str, str], str] = {}
    for node in places:
        for letter, target in zip("LR", network.exits[node], strict=True):
            exits[node, target] = exits.get((node, target), "") + letter
    nodes = route(network, "AAA", part1(network))
    titles = [f"Step {n}: {'LR'[turn]}" for n, turn in enumerate(network.turns, 1)]
    return Steps(
        graph(
            places,
            exits,
            directed=True,
            weights=exits,
            marks={"blue": [node]},
            edge_marks={"blue": [(nodes[step - 1], node)] if step else []},
            spacing=(135, 115),
            title=f"{titles[step - 1]} to {node}" if step else "The start",
        )
        for step, node in enumerate(nodes)
    )


def timelines() -> Canvas:
    """One ghost is at a goal on steps 2, 6, 10 and 14, the other on 4, 7, 10 and 13."""
    network, starts, steps = parse(sample(2023, 8)), ("AAA", "PPA"), range(15)
    ghosts = [track(network, start) for start in starts]
    rows = [[node[2] for node in route(network, start, steps[-1])] for start in starts]
    goals = [(x, y) for y, g in enumerate(ghosts) for x in steps if g.at_goal(x)]
    meeting = [(part2(network), y) for y in range(len(ghosts))]
    canvas = grid(rows, {"blue": goals, "orange": meeting}, cell=25)
    for step in steps:
        canvas.text((step, 2), step, size=12)
    for y, (start, ghost) in enumerate(zip(starts, ghosts, strict=True)):
        canvas.text((-0.8, y), start, anchor="end")
        left, right = ghost.lead - 0.5, ghost.lead + ghost.period - 0.5
        near, far, words = (2.5, 2.8, 3.3) if y else (-0.7, -1, -1.5)
        canvas.line([(left, near), (left, far), (right, far), (right, near)])
        canvas.text(((left + right) / 2, words), f"period {ghost.period}")
    return canvas.explain({"blue": "at a goal", "orange": "both at goals"})
