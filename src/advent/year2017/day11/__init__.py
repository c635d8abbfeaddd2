r"""Follow a walk on a hexagonal grid in axial coordinates.

A cell is $(q, r)$, reached by $q$ steps south-east and $r$ steps south. Every step adds
a fixed pair, so the cells visited are running totals, and the fewest steps back are

$$
\max(|q|, |r|, |q + r|).
$$

Part one takes that at the last cell, and part two takes its maximum over the walk.

**Input.** Any list of the six directions. The grid has no edge.

**Cost.** $O(n)$ time and memory, for $n$ steps.
"""

from advent.toolkit.parsing import Line, read_line

Hex = tuple[int, int]  # (q, r): so many steps south-east, and so many south

STEPS: dict[str, Hex] = {
    "n": (0, -1),
    "s": (0, 1),
    "nw": (-1, 0),
    "se": (1, 0),
    "ne": (1, -1),
    "sw": (-1, 1),
}


def parse(text: str) -> list[Hex]:
    """Return every cell of the walk in order, beginning with the start."""
    line = read_line(text)
    q = r = 0
    walk = [(q, r)]
    for place, name in enumerate(line.text.split(","), 1):
        if name not in STEPS:
            expected = f"n, ne, se, s, sw or nw as step {place}"
            raise Line(line.number, name).error(expected)
        dq, dr = STEPS[name]
        q, r = q + dq, r + dr
        walk.append((q, r))
    return walk


def distance(cell: Hex) -> int:
    """Return the fewest steps between the start and a cell."""
    q, r = cell
    return max(abs(q), abs(r), abs(q + r))


def part1(walk: list[Hex]) -> int:
    """Return how far from the start the walk ends."""
    return distance(walk[-1])


def part2(walk: list[Hex]) -> int:
    """Return the farthest from the start that the walk ever gets."""
    return max(map(distance, walk))
