r"""Sort all the pairs of boxes by distance, and merge their circuits in that order.

This is Kruskal's algorithm. Each box refers to the set of boxes in its circuit. Part
one stops after a fixed number of pairs, whether or not they merge anything, and part
two at the pair that leaves a single circuit. Equally distant pairs keep input order.

**Cost.** $O(n^2 \log n)$ time and $O(n^2)$ memory for $n$ boxes.
"""

from itertools import combinations
from math import prod

from advent.toolkit.errors import InputError

Boxes = list[list[int]]  # the x, y and z of each box
Circuits = list[frozenset[int]]  # for each box, the numbers of the boxes in its circuit


def parse(text: str) -> Boxes:
    """Return the position of each junction box."""
    return [[int(number) for number in line.split(",")] for line in text.splitlines()]


def closest_pairs(boxes: Boxes) -> list[tuple[int, int]]:
    """Return every pair of box numbers once, the closest first."""

    def squared_distance(pair: tuple[int, int]) -> int:
        (x1, y1, z1), (x2, y2, z2) = boxes[pair[0]], boxes[pair[1]]
        return (x1 - x2) ** 2 + (y1 - y2) ** 2 + (z1 - z2) ** 2

    return sorted(combinations(range(len(boxes)), 2), key=squared_distance)


def unconnected(boxes: Boxes) -> Circuits:
    """Return a circuit of its own for each box."""
    return [frozenset([box]) for box in range(len(boxes))]


def connect(circuits: Circuits, a: int, b: int) -> None:
    """Merge the circuits of two boxes, if they differ."""
    if b not in circuits[a]:
        merged = circuits[a] | circuits[b]
        for box in merged:
            circuits[box] = merged


def circuit_sizes(circuits: Circuits) -> list[int]:
    """Return the size of each different circuit, the largest first."""
    return sorted((len(circuit) for circuit in set(circuits)), reverse=True)


def part1(boxes: Boxes, *, connections: int = 1000) -> int:
    """Return the product of the three largest circuits after some connections."""
    circuits = unconnected(boxes)
    for a, b in closest_pairs(boxes)[:connections]:
        connect(circuits, a, b)
    sizes = circuit_sizes(circuits)
    if len(sizes) < 3:
        raise InputError(f"{connections} connections leave fewer than three circuits")
    return prod(sizes[:3])


def part2(boxes: Boxes) -> int:
    """Return the product of the x's of the pair that completes a single circuit."""
    circuits = unconnected(boxes)
    for a, b in closest_pairs(boxes):
        connect(circuits, a, b)
        if len(circuits[a]) == len(boxes):
            break
    return boxes[a][0] * boxes[b][0]
