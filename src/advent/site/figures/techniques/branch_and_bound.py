"""Figures for the guide to branch and bound."""

from advent.drawing.canvas import Canvas, Tone
from advent.drawing.graphs import graph, tree_layout

ITEMS = [(4, 12), (3, 8), (3, 7), (2, 2)]  # weight and value, best ratio first


def knapsack() -> Canvas:
    """A tree of decisions to take or skip four items, with each node's bound."""
    children: dict[str, list[str]] = {}
    marks: dict[Tone, list[str]] = {"green": [], "orange": []}
    labels, best, stack = {}, 0, [("", 6, 0)]
    while stack:
        path, room, value = stack.pop()
        rest = ITEMS[len(path) :]
        limit = value + (room * rest[0][1] // rest[0][0] if rest else 0)
        labels[path] = f"{value} | {limit}"
        if value > best or limit <= best:
            marks["green" if value > best else "orange"].append(path)
        best = max(best, value)
        if limit > best:
            weight, worth = rest[0]
            below = [(path + "n", room, value)]
            if weight <= room:
                below.append((path + "y", room - weight, value + worth))
            stack += below
            children[path] = [name for name, _, _ in reversed(below)]
    edges = {
        (p, c): "take" if c[-1] == "y" else "skip"
        for p in children
        for c in children[p]
    }
    places = tree_layout("", children)
    canvas = graph(
        places, edges, labels=labels, weights=edges, marks=marks, spacing=(100, 76)
    )
    return canvas.explain({"green": "a new best", "orange": "pruned"})
