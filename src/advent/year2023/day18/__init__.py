r"""Count the cells of a rectilinear loop from its corners alone.

The line through the centres of the trench's cells is a polygon with whole-number
corners. Its area is $A = |\sum x\,\Delta y|$, the shoelace formula for edges that
follow the axes. With $B$ cells of trench, Pick's theorem makes the cells on or inside
the line number $A + B/2 + 1$.

The trench must return to its start without meeting itself, and may run either way
round. "Inside" means inside the centre line, even where two stretches lie side by side
and close off a bay.

**Cost.** $O(n)$ for $n$ moves, whatever their lengths.
"""

from itertools import pairwise
from typing import NamedTuple

from advent.toolkit.grid import LETTER_STEPS

Move = tuple[str, int]  # R, D, L or U, and a distance


class Instruction(NamedTuple):
    """One line of the plan."""

    move: Move
    colour: str


def parse(text: str) -> list[Instruction]:
    """Return the instructions in order."""
    plan = []
    for line in text.splitlines():
        heading, distance, colour = line.split()
        plan.append(Instruction((heading, int(distance)), colour.strip("(#)")))
    return plan


def trace(moves: list[Move]) -> list[tuple[int, int]]:
    """Return the corners of the loop, with the start at both ends of the list."""
    x = y = 0
    corners = [(x, y)]
    for heading, distance in moves:
        dx, dy = LETTER_STEPS[heading]
        x, y = x + dx * distance, y + dy * distance
        corners.append((x, y))
    return corners


def shoelace(corners: list[tuple[int, int]]) -> int:
    """Return the area inside the line through the centres of the trench's cells."""
    return abs(sum(x * (y1 - y0) for (x, y0), (_, y1) in pairwise(corners)))


def lagoon_size(moves: list[Move]) -> int:
    """Return the number of cells in the trench or enclosed by it."""
    trench = sum(distance for _, distance in moves)
    return shoelace(trace(moves)) + trench // 2 + 1


def part1(plan: list[Instruction]) -> int:
    """Return the size of the lagoon that the letters and numbers describe."""
    return lagoon_size([move for move, _ in plan])


def decode(colour: str) -> Move:
    """Return the move that six hexadecimal digits stand for."""
    return "RDLU"[int(colour[5])], int(colour[:5], 16)


def part2(plan: list[Instruction]) -> int:
    """Return the size of the lagoon that the colours describe."""
    return lagoon_size([decode(colour) for _, colour in plan])
