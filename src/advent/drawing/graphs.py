"""Graphs and trees, and three ways to place their nodes."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import count
from math import cos, hypot, sin, tau
from typing import TypeVar

from advent.drawing.canvas import Canvas, Point, Tone

Node = TypeVar("Node", bound=Hashable)

RADIUS = 15


def ring_layout(nodes: Sequence[Node], radius: float = 1.5) -> dict[Node, Point]:
    """Return places on a circle, clockwise from the top."""
    step = tau / len(nodes)
    return {
        node: (radius * sin(index * step), -radius * cos(index * step))
        for index, node in enumerate(nodes)
    }


def layer_layout(layers: Iterable[Sequence[Node]]) -> dict[Node, Point]:
    """Return places in centred rows, the first layer on top."""
    return {
        node: (index - (len(layer) - 1) / 2, depth)
        for depth, layer in enumerate(layers)
        for index, node in enumerate(layer)
    }


def tree_layout(
    root: Node, children: Mapping[Node, Sequence[Node]]
) -> dict[Node, Point]:
    """Return places with the leaves in order, and each parent above its children."""
    places: dict[Node, Point] = {}
    columns = count()

    def place(node: Node, depth: int) -> float:
        below = [place(child, depth + 1) for child in children.get(node, ())]
        x = (below[0] + below[-1]) / 2 if below else next(columns)
        places[node] = x, depth
        return x

    place(root, 0)
    return places


def distance_to_rim(direction: Point, reach: float) -> float:
    """Return how far a node of some half-width extends in a unit direction."""
    dx, dy = abs(direction[0]), abs(direction[1])
    straight = reach - RADIUS
    if dy * straight >= dx * RADIUS:
        return RADIUS / dy
    return dx * straight + float((RADIUS**2 - (dy * straight) ** 2) ** 0.5)


def graph(
    places: Mapping[Node, Point],
    edges: Iterable[tuple[Node, Node]],
    *,
    directed: bool = False,
    labels: Mapping[Node, object] | None = None,
    weights: Mapping[tuple[Node, Node], object] | None = None,
    marks: Mapping[Tone, Iterable[Node]] | None = None,
    edge_marks: Mapping[Tone, Iterable[tuple[Node, Node]]] | None = None,
    spacing: float | Point = 64,
    title: str = "",
) -> Canvas:
    """Return nodes at their places, `spacing` pixels a unit, and the edges between.

    A node shows its entry in `labels`, or else itself. An edge shows its weight.
    """
    canvas = Canvas(spacing, title=title)
    names = {node: (labels or {}).get(node, node) for node in places}
    tones = {node: tone for tone, nodes in (marks or {}).items() for node in nodes}
    edge_tones = {e: tone for tone, some in (edge_marks or {}).items() for e in some}
    edges = list(edges)

    def towards(node: Node, direction: Point, sideways: float) -> Point:
        (x, y), (dx, dy) = canvas.to_pixels(places[node]), direction
        gap = 2 + distance_to_rim(direction, canvas.dot_reach(names[node], RADIUS))
        x, y = x + dx * gap - dy * sideways, y + dy * gap + dx * sideways
        return x / canvas.scale[0], y / canvas.scale[1]

    for start, end in edges:
        tone = edge_tones.get((start, end))
        if not directed:
            tone = tone or edge_tones.get((end, start))
        (x0, y0), (x1, y1) = (canvas.to_pixels(places[node]) for node in (start, end))
        length = hypot(x1 - x0, y1 - y0)
        dx, dy = (x1 - x0) / length, (y1 - y0) / length
        apart = 5 if directed and (end, start) in edges else 0
        a, b = towards(start, (dx, dy), apart), towards(end, (-dx, -dy), -apart)
        canvas.line([a, b], tone or "plain", arrow=directed)
        middle = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        weight = (weights or {}).get((start, end), "")
        canvas.text(middle, weight, shift=(-2 * dy * apart, 2 * dx * apart))
    for node, place in places.items():
        canvas.dot(place, tones.get(node, "plain"), names[node], RADIUS)
    return canvas


def tree(
    root: Node,
    children: Mapping[Node, Sequence[Node]],
    *,
    labels: Mapping[Node, object] | None = None,
    marks: Mapping[Tone, Iterable[Node]] | None = None,
    spacing: float | Point = (44, 52),
    title: str = "",
) -> Canvas:
    """Return a `graph` of a tree, with its root on top."""
    places = tree_layout(root, children)
    edges = [(node, child) for node in places for child in children.get(node, ())]
    return graph(
        places, edges, labels=labels, marks=marks, spacing=spacing, title=title
    )
