"""Figures for Crab Cups."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import graph, ring_layout
from advent.drawing.grids import board
from advent.drawing.layouts import Panels
from advent.year2020.day23 import link, make_moves

LABELS = [4, 6, 3, 1, 5, 2]


def table() -> Canvas:
    """Under the cups 1 to 6 stand their successors: 5, 4, 1, 6, 2 and 3."""
    after = link(LABELS)
    cups = range(1, 7)
    successors = {(cup, 0): after[cup] for cup in cups}
    canvas = board(cups, range(1), {"blue": [(2, 0)]}, labels=successors, cell=36)
    for cup in cups:
        canvas.text((cup, -0.9), cup)
    canvas.text((0.2, -0.9), "cup", anchor="end")
    canvas.text((0.2, 0), "after[cup]", anchor="end")
    return canvas.explain({"blue": "closes the circle"})


def relinking() -> Panels:
    """Six cups before and after a move. Only the arrows from 4, 1 and 2 change."""
    before, after = link(LABELS), link(LABELS)
    make_moves(after, LABELS[0], 1)
    changed = [cup for cup in LABELS if before[cup] != after[cup]]
    legend: dict[Tone, str] = {"blue": "picked up", "orange": "rewritten link"}
    return Panels(
        graph(
            ring_layout(LABELS, 1.3),
            [(cup, ring[cup]) for cup in LABELS],
            directed=True,
            marks={"blue": LABELS[1:4]},
            edge_marks={"orange": [(cup, ring[cup]) for cup in changed]},
            title=title,
        ).explain(legend)
        for title, ring in (("Before", before), ("After", after))
    )
