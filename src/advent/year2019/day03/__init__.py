r"""Intersect the wires a segment at a time, without visiting their points.

A segment is a rectangle of width or height zero, so two of them share the rectangle
between the greater of their lower bounds and the lesser of their upper ones. That is a
point if they cross, and a stretch if they run together. Along a stretch, the step
count is linear and the distance falls and then rises, so both are least at an end,
on an axis or, as the origin is barred, next to it. Only those points are scored.
A sweep from left to right finds the pairs of segments that have a column in common.

**Input.** Two wires, of at most `MAX_MOVES` moves each, whose segments meet at most
`MAX_MEETINGS` times. They may overlap, cross themselves and return to the origin.

**Cost.** $O(n \log n + k)$ time for $n$ moves, however long they are, where $k$ pairs
of segments have a column in common. At worst that is every pair.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import LETTER_STEPS, Point
from advent.toolkit.parsing import Line, read_lines

MAX_MOVES = 5_000
MAX_MEETINGS = 100_000


class Segment(NamedTuple):
    """A straight piece of wire, which begins at `start`, `steps` along the wire."""

    left: int
    right: int
    top: int
    bottom: int
    start: Point
    steps: int

    def steps_to(self, x: int, y: int) -> int:
        """Return the length of the wire up to a point of this segment."""
        return self.steps + abs(x - self.start[0]) + abs(y - self.start[1])


def parse_wire(line: Line) -> list[Segment]:
    """Return the segments that a line of moves lays down."""
    wire = []
    x = y = steps = 0
    for move in line.text.split(","):
        way, digits = Line(line.number, move).match(r"([UDLR])(\d+)", "a move like R8")
        (dx, dy), length = LETTER_STEPS[way], int(digits)
        left, right = sorted((x, x + dx * length))
        top, bottom = sorted((y, y + dy * length))
        wire.append(Segment(left, right, top, bottom, (x, y), steps))
        x, y, steps = x + dx * length, y + dy * length, steps + length
    return wire


def meetings(
    first: list[Segment], second: list[Segment]
) -> Iterator[tuple[Segment, Segment]]:
    """Yield each pair of segments, from different wires, that share a point."""
    arrivals = sorted([(a, 0) for a in first] + [(b, 1) for b in second])
    begun: list[list[Segment]] = [[], []]
    for a, wire in arrivals:
        begun[wire].append(a)
        abreast = begun[1 - wire] = [b for b in begun[1 - wire] if a.left <= b.right]
        yield from ((a, b) for b in abreast if b.top <= a.bottom and a.top <= b.bottom)


def landmarks(low: int, high: int) -> set[int]:
    """Return the coordinates in a range at which a best crossing could lie."""
    return {value for value in (low, high, -1, 0, 1) if low <= value <= high}


class Crossing(NamedTuple):
    """A point on both wires, and their combined length on one way of reaching it."""

    x: int
    y: int
    steps: int


@dataclass(frozen=True)
class Panel:
    """The two wires."""

    first: list[Segment]
    second: list[Segment]

    @cached_property
    def crossings(self) -> list[Crossing]:
        """The crossings that could be the answer to either part."""
        pairs = list(islice(meetings(self.first, self.second), MAX_MEETINGS + 1))
        if len(pairs) > MAX_MEETINGS:
            raise InputError(f"the wires meet over {MAX_MEETINGS:,} times")
        crossings = [
            Crossing(x, y, a.steps_to(x, y) + b.steps_to(x, y))
            for a, b in pairs
            for x, y in product(
                landmarks(max(a.left, b.left), min(a.right, b.right)),
                landmarks(max(a.top, b.top), min(a.bottom, b.bottom)),
            )
            if (x, y) != (0, 0)
        ]
        if not crossings:
            raise InputError("the wires meet only at the origin")
        return crossings


def parse(text: str) -> Panel:
    """Return the two wires."""
    wires = [parse_wire(line) for line in read_lines(text)]
    if len(wires) != 2 or max(map(len, wires)) > MAX_MOVES:
        raise InputError(f"expected two wires, of at most {MAX_MOVES:,} moves each")
    return Panel(*wires)


def part1(panel: Panel) -> int:
    """Return the distance from the origin to the nearest crossing."""
    return min(abs(x) + abs(y) for x, y, _ in panel.crossings)


def part2(panel: Panel) -> int:
    """Return the least combined length of wire that leads to a crossing."""
    return min(crossing.steps for crossing in panel.crossings)
