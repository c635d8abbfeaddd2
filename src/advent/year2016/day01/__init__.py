r"""Follow turns with a direction vector, and keep the points passed in a set.

With $y$ growing downwards, a right turn maps the heading $(d_x, d_y)$ to $(-d_y, d_x)$
and a left turn to $(d_y, -d_x)$. Part one adds up the resulting legs. Part two cuts
them into unit steps, and stops at the first point that is already in the set. Both
report the Manhattan distance $|x| + |y|$.

**Input.** Part two needs the route to meet itself within a million blocks.

**Cost.** $O(n)$ for $n$ instructions in part one. Part two takes time and memory in
proportion to the blocks walked before the first repeat.
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.parsing import Line, read_line

MAX_BLOCKS = 1_000_000


class Leg(NamedTuple):
    """A straight stretch: its heading as one block's step, and its length."""

    dx: int
    dy: int
    blocks: int


def parse(text: str) -> list[Leg]:
    """Return the legs of the route, with the turns resolved into headings."""
    line = read_line(text)
    dx, dy = 0, -1  # north
    legs = []
    for item in line.text.split(","):
        instruction = Line(line.number, item.strip())
        turn, blocks = instruction.match(r"([LR])(\d+)", "an instruction like 'R7'")
        dx, dy = (-dy, dx) if turn == "R" else (dy, -dx)
        legs.append(Leg(dx, dy, int(blocks)))
    return legs


def part1(legs: list[Leg]) -> int:
    """Return the distance to the end of the route."""
    x = sum(leg.dx * leg.blocks for leg in legs)
    y = sum(leg.dy * leg.blocks for leg in legs)
    return abs(x) + abs(y)


def walk(legs: list[Leg]) -> Iterator[Point]:
    """Yield the starting point, and then the point reached after every block."""
    x = y = 0
    yield x, y
    for dx, dy, blocks in legs:
        for _ in range(blocks):
            x, y = x + dx, y + dy
            yield x, y


def part2(legs: list[Leg]) -> int:
    """Return the distance to the first point that is reached for a second time."""
    seen = set()
    for x, y in islice(walk(legs), MAX_BLOCKS + 1):
        if (x, y) in seen:
            return abs(x) + abs(y)
        seen.add((x, y))
    raise InputError(f"no place is visited twice in the first {len(seen) - 1:,} blocks")
