"""Figures for No Space Left On Device."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import tree
from advent.drawing.samples import sample
from advent.year2022.day07 import parse, total_sizes


def totals() -> Canvas:
    """The root holds app and home, and each of those holds a directory called log."""
    root = parse(sample(2022, 7))
    sizes = total_sizes(root)
    canvas = tree(
        root,
        {directory: list(directory.children.values()) for directory in sizes},
        labels={d: f"{d.name} {size:,}" for d, size in sizes.items()},
        marks={"blue": [d for d, size in sizes.items() if size <= 100_000]},
        spacing=(170, 64),
    )
    return canvas.explain({"blue": "at most 100,000"})
