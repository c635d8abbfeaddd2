r"""Decide each seat once, working inwards from the least crowded.

From an empty room, the seats that haven't settled all fill and empty together. One
with fewer unsettled neighbours than the tolerance stays occupied for good, and its
other neighbours stay empty for good. Taking both kinds away leaves a smaller instance
of the same problem. Each such wave stands for two rounds, and only the seats next to
those removed need counting again. The parts differ in their tolerance and in their
table of neighbours.

**Cost.** $O(n \log n)$ time and $O(n)$ memory, for $n$ squares, however many rounds
the room takes to settle.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.grid import AROUND

SeatMask = NDArray[np.bool_]  # True where there is a seat
Seats = NDArray[np.int64]  # Seats are numbered from 0, in reading order.

NO_SEAT = -1


def parse(text: str) -> SeatMask:
    """Return where the seats are."""
    rows = text.splitlines()
    return np.array([[symbol == "L" for symbol in row] for row in rows], dtype=np.bool_)


def adjacent_table(plan: SeatMask) -> Seats:
    """Return a row for each seat, of the seats in the eight squares around it."""
    ys, xs = np.nonzero(plan)
    numbers = np.full((plan.shape[0] + 2, plan.shape[1] + 2), NO_SEAT, dtype=np.int64)
    numbers[ys + 1, xs + 1] = np.arange(len(ys), dtype=np.int64)
    return np.column_stack([numbers[ys + 1 + dy, xs + 1 + dx] for dx, dy in AROUND])


def settle(neighbours: Seats, tolerance: int) -> Iterator[Seats]:
    """Yield the seats that are taken for good, a wave at a time."""
    undecided = np.ones(len(neighbours) + 1, dtype=np.bool_)
    undecided[NO_SEAT] = False
    candidates = np.arange(len(neighbours), dtype=np.int64)

    def undecided_around(seats: Seats) -> Seats:
        around = neighbours[seats]
        return np.unique(around[undecided[around]])

    while len(candidates):
        crowd = undecided[neighbours[candidates]].sum(axis=1, dtype=np.int64)
        taken = candidates[crowd < tolerance]
        undecided[taken] = False
        blocked = undecided_around(taken)
        undecided[blocked] = False
        candidates = undecided_around(blocked)
        yield taken
    if undecided.any():
        raise InputError("the seats never stop changing")


def part1(plan: SeatMask) -> int:
    """Return how many seats end up occupied, when people mind those next to them."""
    return sum(len(taken) for taken in settle(adjacent_table(plan), tolerance=4))


def visible_table(plan: SeatMask) -> Seats:
    """Return a row for each seat, of the first seat in each of the eight directions."""
    ys, xs = np.nonzero(plan)
    neighbours = np.full((len(ys), 8), NO_SEAT, dtype=np.int64)
    for direction, line in enumerate((ys, xs, xs - ys, xs + ys)):
        order = np.argsort(line, kind="stable")
        in_line = line[order[:-1]] == line[order[1:]]
        before, after = order[:-1][in_line], order[1:][in_line]
        neighbours[before, direction] = after
        neighbours[after, direction + 4] = before
    return neighbours


def part2(plan: SeatMask) -> int:
    """Return how many seats end up occupied, when people mind those they can see."""
    return sum(len(taken) for taken in settle(visible_table(plan), tolerance=5))
