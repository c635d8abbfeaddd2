"""Sweep down the manifold, carrying the state of one row to the next.

In part one the state is the set of columns that hold a beam, and every member that
meets a splitter adds one to the answer. In part two it maps each column to the number
of timelines there. A splitter adds its column's number to both sides, and the answer is
the sum below the last row. No beam may be split straight onto another splitter.

**Cost.** $O(wh)$ steps for $h$ rows of width $w$, on numbers of up to $h$ bits.
"""

from collections import defaultdict
from typing import NamedTuple


class Manifold(NamedTuple):
    """The column of the source, and the splitters' columns in each row below it."""

    source: int
    rows: list[set[int]]


def parse(text: str) -> Manifold:
    """Return the source and the splitters."""
    lines = text.splitlines()
    top = next(y for y, line in enumerate(lines) if "S" in line)
    rows = [{x for x, c in enumerate(line) if c == "^"} for line in lines[top + 1 :]]
    return Manifold(lines[top].index("S"), rows)


def descend(beams: set[int], splitters: set[int]) -> set[int]:
    """Return the columns that hold a beam after one more row."""
    below = beams - splitters
    for x in beams & splitters:
        below |= {x - 1, x + 1}
    return below


def part1(manifold: Manifold) -> int:
    """Return the number of times that a beam is split."""
    beams, splits = {manifold.source}, 0
    for splitters in manifold.rows:
        splits += len(beams & splitters)
        beams = descend(beams, splitters)
    return splits


def branch(timelines: dict[int, int], splitters: set[int]) -> dict[int, int]:
    """Return the number of timelines in each column after one more row."""
    below: dict[int, int] = defaultdict(int)
    for x, count in timelines.items():
        if x in splitters:
            below[x - 1] += count
            below[x + 1] += count
        else:
            below[x] += count
    return dict(below)


def part2(manifold: Manifold) -> int:
    """Return the number of timelines that leave the manifold."""
    timelines = {manifold.source: 1}
    for splitters in manifold.rows:
        timelines = branch(timelines, splitters)
    return sum(timelines.values())
