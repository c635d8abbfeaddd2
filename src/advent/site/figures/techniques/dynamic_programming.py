"""Figures for the guide to dynamic programming."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import tree
from advent.drawing.layouts import Panels


def repeated_calls() -> Panels:
    """A tree of fifteen calls for five stairs, and the nine that a cache leaves."""
    return Panels([calls(remember=False), calls(remember=True)])


def calls(*, remember: bool) -> Canvas:
    """Return the calls that count the ways up five stairs, one or two at a time."""
    stairs: list[int] = []
    children: dict[int, list[int]] = {}
    marks: dict[Tone, list[int]] = {"blue": [], "orange": []}

    def call(left: int) -> int:
        node, repeated = len(stairs), left in stairs
        stairs.append(left)
        marks["orange" if repeated else "blue"].append(node)
        if left > 1 and not (remember and repeated):
            children[node] = [call(left - 1), call(left - 2)]
        return node

    root, labels = call(5), dict(enumerate(stairs))
    title = f"{'With' if remember else 'Without'} a cache: {len(stairs)} calls"
    canvas = tree(root, children, labels=labels, marks=marks, title=title)
    return canvas.explain({"blue": "new question", "orange": "asked before"})
