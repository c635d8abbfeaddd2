"""Each connection, with the cables as seen along the z axis."""

from collections.abc import Iterator
from itertools import islice

from advent.toolkit.steps import Place, Step
from advent.year2025.day08 import (
    Boxes,
    circuit_sizes,
    closest_pairs,
    connect,
    unconnected,
)


def show_part1(boxes: Boxes, *, connections: int = 1000) -> Iterator[Step]:
    """Yield the circuits after each of the first connections."""
    yield from islice(show_part2(boxes), min(connections, len(boxes) ** 2))


def show_part2(boxes: Boxes) -> Iterator[Step]:
    """Yield the circuits after each connection, until there is only one."""
    circuits, places = unconnected(boxes), [(x, y) for x, y, _ in boxes]
    sizes = circuit_sizes(circuits)
    cables: list[list[Place]] = []
    for number, (a, b) in enumerate(closest_pairs(boxes), 1):
        if b not in circuits[a]:
            connect(circuits, a, b)
            cables.append([places[a], places[b]])
            sizes = circuit_sizes(circuits)
        yield Step(
            f"Connection {number}: {boxes[a]} to {boxes[b]}",
            {"circuits": len(sizes), "largest": ", ".join(map(str, sizes[:3]))},
            points={"latest pair": [places[a], places[b]]},
            lines={"cable that merged": islice(cables, len(cables))},
        )
        if len(sizes) == 1:
            return
