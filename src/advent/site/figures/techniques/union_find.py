"""Figures for the guide to union-find."""

from advent.drawing.canvas import Canvas, Point
from advent.drawing.graphs import graph
from advent.drawing.layouts import Steps
from advent.toolkit.disjoint_sets import DisjointSets


def forest(parents: list[int], title: str) -> Canvas:
    """Return the items in their own columns, each one level below its parent."""
    places: dict[int, Point] = {}
    for item in range(len(parents)):
        above, depth = item, 0
        while parents[above] != above:
            above, depth = parents[above], depth + 1
        places[item] = item, depth
    edges = [(item, parent) for item, parent in enumerate(parents) if item != parent]
    leaders = [item for item, parent in enumerate(parents) if item == parent]
    canvas = graph(places, edges, directed=True, marks={"blue": leaders}, title=title)
    return canvas.explain({"blue": "leader"})


def merging() -> Steps:
    """Four of five items merge into a tree, and a look-up shortens its longest path."""
    groups = DisjointSets(5)
    frames = [forest(groups.parents, "Five groups of one")]
    for first, second in (1, 0), (2, 3), (0, 3):
        groups.join(first, second)
        title = f"join({first}, {second}) leaves {groups.count} groups"
        frames.append(forest(groups.parents, title))
    groups.leader(3)
    frames.append(forest(groups.parents, "leader(3) shortens the path from 3"))
    return Steps(frames)
