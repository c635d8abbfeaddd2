"""Figures for No Space Left On Device."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import tree
from advent.drawing.samples import sample
from advent.year2022.day07 import DirPath, parse, total_sizes


def totals() -> Canvas:
    """The root holds app and home, and each of those holds a directory called log."""
    sizes = total_sizes(parse(sample(2022, 7)))
    root: DirPath = ()
    canvas = tree(
        root,
        {path: [p for p in sizes if p and p[:-1] == path] for path in sizes},
        labels={p: f"{p[-1] if p else '/'} {size:,}" for p, size in sizes.items()},
        marks={"blue": [path for path, size in sizes.items() if size <= 100_000]},
        spacing=(170, 64),
    )
    return canvas.explain({"blue": "at most 100,000"})
