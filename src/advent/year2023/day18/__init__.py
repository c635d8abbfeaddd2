r"""Count the cells of a rectilinear loop from its corners alone.

The line through the centres of the trench's cells is a polygon with whole-number
corners. Its area is $A = |\sum x\,\Delta y|$, the shoelace formula for edges that
follow the axes. With $B$ cells of trench, Pick's theorem makes the cells on or inside
the line number $A + B/2 + 1$.

**Input.** The trench must return to its start without meeting itself on the way, and
each part checks that of its own reading. It may run either way round. "Inside" means
inside the centre line, even where two stretches lie side by side and close off a bay.

**Cost.** $O(n)$ for the count, whatever the lengths of the $n$ edges. The check sweeps
across the columns, with $O(n \log n)$ comparisons.
"""

from bisect import bisect_left
from itertools import pairwise
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import LETTER_STEPS, Point
from advent.toolkit.intervals import Span
from advent.toolkit.parsing import read_lines

Move = tuple[str, int]  # R, D, L or U, and a distance


class Instruction(NamedTuple):
    """One line of the plan."""

    move: Move
    colour: str


def parse(text: str) -> list[Instruction]:
    """Return the instructions in order."""
    plan = []
    for line in read_lines(text):
        heading, distance, colour = line.match(
            r"([RDLU]) (\d+) \(#([0-9a-f]{6})\)", "a move like 'R 4 (#00a5c2)'"
        )
        plan.append(Instruction((heading, int(distance)), colour))
    return plan


def trace(moves: list[Move]) -> list[Point]:
    """Return the corners of the loop, with the start at both ends of the list."""
    x = y = 0
    corners = [(x, y)]
    for heading, distance in moves:
        if distance:
            dx, dy = LETTER_STEPS[heading]
            x, y = x + dx * distance, y + dy * distance
            corners.append((x, y))
    if (x, y) != (0, 0):
        raise InputError("the trench doesn't return to its start (is this all of it?)")
    return corners


def dug(old: int, new: int) -> Span:
    """Return what a move digs along one axis, without the corner that it leaves."""
    return (old + 1, new + 1) if new > old else (new, max(old, new + 1))


def meets_itself(corners: list[Point]) -> bool:
    """Return whether any cell is dug twice."""
    events = []
    for (x0, y0), (x1, y1) in pairwise(corners):
        (start, stop), rows = dug(x0, x1), dug(y0, y1)
        events += [(start, True, rows), (stop, False, rows)]
    column: list[Span] = []
    for _, begins, rows in sorted(events):  # At each x, the endings sort first.
        place = bisect_left(column, rows)
        if begins:
            column.insert(place, rows)
            nearby = column[max(place - 1, 0) : place + 2]
            if any(upper[1] > lower[0] for upper, lower in pairwise(nearby)):
                return True
        else:
            del column[place]
    return False


def lagoon_size(moves: list[Move]) -> int:
    """Return the number of cells in the trench or enclosed by it."""
    corners = trace(moves)
    if meets_itself(corners):
        raise InputError("the trench runs into itself, so it isn't a single loop")
    area = abs(sum(x * (y1 - y0) for (x, y0), (_, y1) in pairwise(corners)))
    trench = sum(distance for _, distance in moves)
    return area + trench // 2 + 1


def part1(plan: list[Instruction]) -> int:
    """Return the size of the lagoon that the letters and numbers describe."""
    return lagoon_size([move for move, _ in plan])


def decode(colour: str) -> Move:
    """Return the move that six hexadecimal digits stand for."""
    if colour[5] not in "0123":
        raise InputError(f"the colour #{colour} doesn't end in a heading from 0 to 3")
    return "RDLU"[int(colour[5])], int(colour[:5], 16)


def part2(plan: list[Instruction]) -> int:
    """Return the size of the lagoon that the colours describe."""
    return lagoon_size([decode(colour) for _, colour in plan])
