"""Figures for A Regular Map."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.drawing.layouts import Panels
from advent.year2018.day20 import find_doors, parse


def floor_plan(expression: str) -> Canvas:
    """Return the rooms and doors of an expression, with each room's distance."""
    facility = parse(expression)
    doors, distances = find_doors(facility.routes), facility.distances
    places = {room: (room.real, room.imag) for room in distances}
    edges = {(a, b) for a in doors for b in doors[a] if places[a] < places[b]}
    furthest = [r for r in distances if distances[r] == max(distances.values())]
    canvas = graph(
        places,
        sorted(edges, key=str),
        labels=distances,
        marks={"blue": [0j], "orange": furthest},
        spacing=48,
        title=expression,
    )
    return canvas.explain({"blue": "start", "orange": "furthest"})


def plans() -> Panels:
    """Two corridors that both continue north after a fork, and a ring of six rooms."""
    return Panels(map(floor_plan, ["^(EE|W)NN$", "^NNESSW$"]))
