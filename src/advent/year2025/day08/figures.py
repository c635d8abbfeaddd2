"""Figures for Playground."""

from advent.drawing.canvas import Canvas
from advent.drawing.graphs import graph
from advent.drawing.layouts import Steps
from advent.year2025.day08 import (
    circuit_sizes,
    closest_pairs,
    connect,
    parse,
    unconnected,
)

BOXES = "1,1,0\n3,1,0\n1,4,0\n8,1,0\n12,2,0\n7,7,0\n14,8,0"


def cabling() -> list[Canvas]:
    """Return a frame for each connection, until one circuit is left."""
    boxes = parse(BOXES)
    places = {box: (x, y) for box, (x, y, _) in enumerate(boxes)}
    circuits, pairs = unconnected(boxes), iter(closest_pairs(boxes))
    useful: list[tuple[int, int]] = []
    idle: list[tuple[int, int]] = []
    frames: list[Canvas] = []
    while len(circuits[0]) < len(boxes):
        a, b = pair = next(pairs)
        (idle if b in circuits[a] else useful).append(pair)
        connect(circuits, a, b)
        sizes = ", ".join(map(str, circuit_sizes(circuits)))
        frame = graph(
            places,
            useful + idle,
            marks={"blue": pair},
            edge_marks={"solid": useful, "orange": idle},
            spacing=28,
            title=f"Connection {len(frames) + 1}: circuit sizes {sizes}",
        )
        frames.append(
            frame.explain({"blue": "latest pair", "orange": "merges nothing"})
        )
    return frames


def first_connections() -> Steps:
    """Seven boxes get four cables. The third closes a triangle, and merges nothing."""
    return Steps(cabling()[:4])


def last_connection() -> Canvas:
    """The seventh cable joins box 4 to the outlying box 6, and leaves one circuit."""
    return cabling()[-1]
