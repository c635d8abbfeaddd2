"""Figures for Snowverload."""

from itertools import pairwise

from advent.drawing.canvas import Canvas, Point
from advent.drawing.graphs import graph, ring_layout
from advent.drawing.layouts import Steps
from advent.drawing.samples import sample
from advent.year2023.day25 import Flow, Wiring, augment, parse, search


def draw(
    wiring: Wiring, places: dict[str, Point], flow: Flow, side: set[str], title: str
) -> Canvas:
    """Return the wires, with arrows on those in use and one side marked."""
    idle = [
        (a, b)
        for a in wiring
        for b in wiring[a]
        if a < b and not {(a, b), (b, a)} & flow
    ]
    canvas = graph(places, idle, marks={"orange": side}, spacing=56, title=title)
    for (x0, y0), (x1, y1) in ((places[a], places[b]) for a, b in sorted(flow)):
        gap = 0.28 / abs(complex(x1 - x0, y1 - y0))
        dx, dy = (x1 - x0) * gap, (y1 - y0) * gap
        canvas.line([(x0 + dx, y0 + dy), (x1 - dx, y1 - dy)], "blue", arrow=True)
    return canvas.explain({"blue": "in use"})


def rerouting() -> Steps:
    """A first path s, a, b, t is partly undone by a second that goes from b to a."""
    wiring = parse("s: a c\na: b e\nb: d t\nc: d\nf: e t")
    spots = (0, 1), (1.5, 1), (3, 1), (4.5, 1), (0.8, 2), (2.2, 2), (2.3, 0), (3.7, 0)
    places: dict[str, Point] = dict(zip("sabtcdef", spots, strict=True))
    first, _ = search(wiring, set(), "s", {"t"})
    flow = augment(set(), first)
    second, _ = search(wiring, flow, "s", {"t"})
    frames = [
        (flow, f"The first path: {' '.join(first)}"),
        (set(pairwise(second)), f"The second, shown alone: {' '.join(second)}"),
        (augment(flow, second), "Both together: the steps between a and b cancel"),
    ]
    return Steps(draw(wiring, places, used, set(), title) for used, title in frames)


def saturation() -> Steps:
    """Three paths lead from j to a. A fourth search reaches only the right group."""
    wiring = parse(sample(2023, 25))
    left, right = ring_layout("eabcd", 1.1), ring_layout("hijklmfg", 1.6)
    places = left | {name: (x + 4.2, y) for name, (x, y) in right.items()}
    flow: Flow = set()
    frames = [draw(wiring, places, flow, set(), "The sample: from j to a")]
    while path := search(wiring, flow, "j", {"a"})[0]:
        flow = augment(flow, path)
        title = f"Path {len(frames)}: {' '.join(path)}"
        frames.append(draw(wiring, places, flow, set(), title))
    _, side = search(wiring, flow, "j", {"a"})
    last = draw(wiring, places, flow, side, f"The fourth search reaches {len(side)}")
    return Steps([*frames, last.explain({"orange": "reached"})])
