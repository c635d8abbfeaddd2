"""Figures for Recursive Circus."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph, tree, tree_layout
from advent.drawing.samples import sample
from advent.year2017.day07 import corrections, parse, part1, weigh


def tower() -> Canvas:
    """Nine programs in four levels, with oak at the bottom."""
    model = parse(sample(2017, 7))
    root, children = part1(model), model.children
    edges = [(name, child) for name in children for child in children[name]]
    canvas = graph(
        tree_layout(root, children),
        edges,
        directed=True,
        marks={"blue": [root]},
        spacing=(62, -62),
    )
    return canvas.explain({"blue": "root"})


def totals() -> Canvas:
    """Elm totals 14 beside bay's 17, and below them ash totals 34 beside two of 37."""
    model = parse(sample(2017, 7))
    total, children = weigh(model), model.children
    uneven = [name for name in total if len({total[c] for c in children[name]}) > 1]
    canvas = tree(
        part1(model),
        children,
        labels={name: f"{name} {total[name]}" for name in total},
        marks={"blue": uneven, "orange": [name for name, _ in corrections(model)]},
        spacing=(72, -62),
    )
    return canvas.explain({"blue": "unbalanced", "orange": "wrong weight"})
