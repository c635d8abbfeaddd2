"""Figures for Grove Positioning System."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import graph, ring_layout
from advent.drawing.layouts import Steps
from advent.year2022.day20 import Circle


def gaps() -> Canvas:
    """Four numbers in a ring have four gaps. Steps 0 and 4 lead to the same gap."""
    places = ring_layout(range(8), 1.4)
    numbers = {1: 0, 3: 7, 5: -2, 7: 5}
    edges = [(node, (node + 1) % 8) for node in places]
    steps = {0: "0, 4", 2: "1, 5", 4: "2, 6", 6: "3, −1"}
    canvas = graph(places, edges, labels=numbers | steps, marks={"blue": steps})
    return canvas.explain({"blue": "a gap, and moves that end there"})


def labels() -> Steps:
    """Five numbers move in turn. Each gets a label between those of its neighbours."""
    numbers = [2, 5, 0, -2, 7]
    circle, frames = Circle(5), []
    for moved in range(-1, 5):
        title = "Before mixing"
        if moved >= 0:
            circle.move(moved, numbers[moved])
            title = f"{numbers[moved]} has moved"
        canvas = Canvas((64, 34), title=title)
        canvas.text((-0.1, 0.5), "number", anchor="end")
        canvas.text((-0.1, 1.5), "label", anchor="end")
        for x, item in enumerate(sorted(range(5), key=circle.labels.__getitem__)):
            tone: Tone = "orange" if item == moved else "plain"
            canvas.box((x, 0), (x + 1, 1), tone, numbers[item])
            canvas.text((x + 0.5, 1.5), f"{circle.labels[item]:g}")
        frames.append(canvas)
    return Steps(frames)
