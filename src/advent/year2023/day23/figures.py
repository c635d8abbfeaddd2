"""Figures for A Long Walk."""

from itertools import pairwise

from advent.drawing.canvas import Point
from advent.drawing.graphs import graph
from advent.drawing.grids import grid
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2023.day23 import is_downhill, make_graph, parse
from advent.year2023.day23.fast import CLOSED, Pattern, decide, number_junctions, retire


def numbered() -> dict[tuple[int, int], int]:
    """Return the number of each of the sample's junctions."""
    trails = parse(sample(2023, 23))
    return number_junctions(make_graph(trails.corridors), trails.start)


def corridor_lengths(*, downhill: bool = False) -> dict[tuple[int, int], int]:
    """Return each of the sample's corridors once, by the numbers of its ends."""
    trails, numbers = parse(sample(2023, 23)), numbered()
    return {
        (numbers[c[0]], numbers[c[-1]]): len(c) - 1
        for c in trails.corridors
        if (
            is_downhill(trails.tiles, c) if downhill else numbers[c[0]] < numbers[c[-1]]
        )
    }


def contraction() -> Panels:
    """The sample maze, and its graph of nine junctions and twelve corridors."""
    text = sample(2023, 23)
    junctions = list(numbered())
    rows: list[list[object]] = [list(row) for row in text.splitlines()]
    for number, (x, y) in enumerate(junctions):
        rows[y][x] = number
    lengths = corridor_lengths(downhill=True)
    return Panels(
        [
            grid(rows, {"orange": junctions}, cell=20, title="The maze").explain(
                {"solid": "forest", "orange": "junction"}
            ),
            graph(places(), lengths, directed=True, weights=lengths, title="Its graph"),
        ]
    )


def places() -> dict[int, Point]:
    """Return the sample's junctions on a lattice, as they lie in the maze."""
    junctions = list(numbered())
    xs, ys = (sorted(set(axis)) for axis in zip(*junctions, strict=True))
    return {
        number: (1.4 * xs.index(x), 1.1 * ys.index(y))
        for number, (x, y) in enumerate(junctions)
    }


def rivals() -> Panels:
    """Two choices of corridors, of lengths 17 and 37, both leave one piece, 5 to 8."""
    lengths = corridor_lengths()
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
    lengths, goal = corridor_lengths(), len(numbered()) - 1
    edges = list(lengths)
    best: dict[Pattern, int] = {(goal, *range(1, goal), 0): 0}
    frames, longest = [], 0
    for junction in range(goal):
        for (a, b), length in lengths.items():
            if a == junction:
                best, hike = decide(best, a, b, length)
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
            for x, cell in zip((0.2, 1.5, 2.7), cells, strict=True):
                canvas.text((x, 5.1 + row * 0.32), cell)
        frames.append(canvas.explain({"solid": "retired", "blue": "decided"}))
    return Steps(frames)
