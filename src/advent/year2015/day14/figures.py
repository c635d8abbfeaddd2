"""Figures for Reindeer Olympics."""

from advent.drawing.canvas import Canvas
from advent.drawing.grids import board
from advent.drawing.plots import chart
from advent.drawing.samples import sample
from advent.year2015.day14 import distance, leaders, parse


def race() -> Canvas:
    """Two staircases of distance against time. Birch passes Ash after five seconds."""
    series = {
        name: [(second, distance(reindeer, second)) for second in range(13)]
        for name, reindeer in parse(sample(2015, 14)).items()
    }
    return chart(series, "seconds", "km", dots=True)


def points() -> Canvas:
    """Distances for seven seconds. Ash leads the first five, Birch the last three."""
    herd, seconds = parse(sample(2015, 14)), range(1, 8)
    cells = {(t, y): name for y, name in enumerate(herd) for t in seconds}
    leading = [(t, y) for (t, y), name in cells.items() if name in leaders(herd, t)]
    labels = {(t, y): distance(herd[name], t) for (t, y), name in cells.items()}
    canvas = board(seconds, range(len(herd)), {"blue": leading}, labels=labels, cell=34)
    for second in seconds:
        canvas.text((second, -0.9), second)
    for y, name in enumerate(["second", *herd], -1):
        canvas.text((0.2, max(y, -0.9)), name, anchor="end")
    return canvas.explain({"blue": "scores a point"})
