"""Figures for Grove Positioning System."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import graph, ring_layout
from advent.drawing.layouts import Steps
from advent.year2022.day20 import move


def gaps() -> Canvas:
    """Four numbers in a ring have four gaps. Steps 0 and 4 lead to the same gap."""
    places = ring_layout(range(8), 1.4)
    numbers = {1: 0, 3: 7, 5: -2, 7: 5}
    edges = [(node, (node + 1) % 8) for node in places]
    steps = {0: "0, 4", 2: "1, 5", 4: "2, 6", 6: "3, −1"}
    canvas = graph(places, edges, labels=numbers | steps, marks={"blue": steps})
    return canvas.explain({"blue": "a gap, and moves that end there"})


def moves() -> Steps:
    """Five numbers move in turn. Under each is its item, which is its first index."""
    numbers = [2, 5, 0, -2, 2]
    circle, frames = list(range(5)), []
    for moved in range(-1, 5):
        title = "Before mixing"
        if moved >= 0:
            move(circle, moved, numbers[moved])
            title = f"Item {moved} has moved by {numbers[moved]}"
        canvas = Canvas((54, 34), title=title)
        canvas.text((-0.1, 0.5), "number", anchor="end")
        canvas.text((-0.1, 1.5), "item", anchor="end")
        for x, item in enumerate(circle):
            tone: Tone = "blue" if item == moved else "plain"
            canvas.box((x, 0), (x + 1, 1), tone, numbers[item])
            canvas.text((x + 0.5, 1.5), item)
        frames.append(canvas.explain({"blue": "has just moved"}))
    return Steps(frames)
