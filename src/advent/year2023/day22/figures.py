"""Figures for Sand Slabs."""

from advent.drawing.canvas import Canvas, Point
from advent.drawing.graphs import graph
from advent.drawing.layouts import Panels, Steps
from advent.drawing.samples import sample
from advent.year2023.day22 import GROUND, parse
from advent.year2023.day22.fast import dominator_tree


def landing() -> Steps:
    """Eight bricks, seen from the side, land one at a time from the lowest upwards."""
    bricks, tops, supports = parse(sample(2023, 22))
    frames = []
    for last in range(len(bricks) + 1):
        title = f"Brick {last} lands" if last else "The snapshot"
        canvas = Canvas((30, -22), title=title).line([(0, 0), (8, 0)])
        for n, (bottom, top, columns) in enumerate(bricks, 1):
            level = tops[n] if n <= last else top
            canvas.box(
                (columns[0][0], level - (top - bottom) - 1),
                (columns[-1][0] + 1, level),
                "blue"
                if n == last
                else "orange"
                if n in supports.get(last, ())
                else "plain",
                n,
            )
        frames.append(canvas.explain({"blue": "just landed", "orange": "its supports"}))
    return Steps(frames)


def dominators() -> Panels:
    """Brick 5 rests on bricks 3 and 4, but its parent in the tree is brick 1."""
    supports = parse(sample(2023, 22)).supports
    xs = [1, 0.5, 2, 1, 0, 0.5, 0, 1, 1]
    ys = [0, -1, -1, -2, -2, -3, -4, -4, -5]
    places: dict[int, Point] = dict(enumerate(zip(xs, ys, strict=True)))
    resting = [(a, b) for b, below in supports.items() for a in below]
    parents = [(a, b) for b, a in enumerate(dominator_tree(supports)) if b]
    return Panels(
        graph(
            places,
            edges,
            directed=True,
            labels={GROUND: "ground"},
            marks={"blue": [5]},
            spacing=(76, 54),
            title=title,
        )
        for edges, title in ((resting, "Supports"), (parents, "The tree"))
    )
