"""Figures for A Long Walk."""

from itertools import pairwise

from advent.drawing.canvas import Point
from advent.drawing.graphs import graph
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2023.day23 import CLOSED, Pattern, decide, parse, retire


def contraction() -> Panels:
    """The sample maze, and its graph of nine junctions and twelve corridors."""
    text = sample(2023, 23)
    junctions, corridors, _ = parse(text)
    rows: list[list[object]] = [list(row) for row in text.splitlines()]
    for number, (x, y) in enumerate(junctions):
        rows[y][x] = number
    lengths = {(c.source, c.target): c.length for c in corridors if c.downhill}
    return Panels(
        [
            grid(rows, {"orange": junctions}, cell=20, title="The maze"),
            graph(places(), lengths, directed=True, weights=lengths, title="Its graph"),
        ]
    )


def places() -> dict[int, Point]:
    """Return the sample's junctions on a lattice, as they lie in the maze."""
    junctions = parse(sample(2023, 23)).junctions
    xs, ys = (sorted(set(axis)) for axis in zip(*junctions, strict=True))
    return {
        number: (1.4 * xs.index(x), 1.1 * ys.index(y))
        for number, (x, y) in enumerate(junctions)
    }


def rivals() -> Panels:
    """Two choices of corridors, of lengths 17 and 37, both leave one piece, 5 to 8."""
    corridors = parse(sample(2023, 23)).corridors
    lengths = {(a, b): length for a, b, length, _ in corridors if a < b}
    panels = []
    for route in (0, 1, 3, 5), (0, 1, 2, 4, 5):
        taken = list(pairwise(route))
        canvas = graph(
            places(),
            lengths,
            weights={edge: lengths[edge] for edge in taken},
            marks={"solid": range(5), "orange": [route[-1], 8]},
            edge_marks={"blue": taken},
            title=f"Length {sum(lengths[edge] for edge in taken)}",
        )
        panels.append(
            canvas.explain({"solid": "retired", "blue": "taken", "orange": "loose end"})
        )
    return Panels(panels)


def sweep() -> Steps:
    """The junctions retire in turn, beside a short table of patterns and lengths."""
    _, corridors, goal = parse(sample(2023, 23))
    edges = [(a, b) for a, b, _, _ in corridors if a < b]
    lengths = {(a, b): length for a, b, length, _ in corridors}
    best: dict[Pattern, int] = {(goal, *range(1, goal), 0): 0}
    frames, longest = [], 0
    for junction in range(goal):
        for corridor in corridors:
            if junction == corridor.source < corridor.target:
                best, hike = decide(best, corridor)
                longest = max(longest, hike)
        best = retire(best, junction)
        ending = f": the longest hike is {longest}" if longest else ""
        canvas = graph(
            places(),
            edges,
            weights=lengths,
            marks={"solid": range(junction + 1)},
            edge_marks={"blue": [edge for edge in edges if edge[0] <= junction]},
            title=f"Junction {junction} has retired{ending}",
        )
        table = [("pieces", "closed", "length")]
        for pattern, total in sorted(best.items()):
            pieces = " ".join(f"{a}–{b}" for a, b in enumerate(pattern) if a < b)
            closed = [j for j in range(junction + 1, goal) if pattern[j] == CLOSED]
            table.append((pieces, " ".join(map(str, closed)), str(total)))
        for row, cells in enumerate(table):
            for x, cell in zip((3.8, 4.9, 5.9), cells, strict=True):
                canvas.text((x, row * 0.36), cell)
        frames.append(canvas.explain({"solid": "retired", "blue": "decided"}))
    return Steps(frames)
