"""Peel a grid down to its 4-core, keeping a count of each cell's neighbours.

The grid is one padded string, so that the eight neighbours of any roll are at fixed
offsets. Part one counts the rolls with fewer than four neighbouring rolls. Part two
uses those as the start of a queue. Removing a roll lowers the counts around it, and a
roll joins the queue when its count falls from 4 to 3, which happens at most once. The
rolls that never join form the largest set in which each has four neighbours or more.

**Cost.** $O(n)$ time and memory for $n$ cells, however many rounds of removal the
puzzle's own procedure would take.
"""

from typing import NamedTuple

from advent.toolkit.grid import AROUND
from advent.year2025.day04 import CROWDED


class Floor(NamedTuple):
    """The rows end to end, with empty cells between them and at both ends."""

    cells: str
    stride: int  # from a cell to the one below it

    def rolls(self) -> list[int]:
        """Return the indices of the rolls."""
        return [index for index, cell in enumerate(self.cells) if cell == "@"]

    def offsets(self) -> list[int]:
        """Return the steps from a cell to the eight around it."""
        return [dy * self.stride + dx for dx, dy in AROUND]


def parse(text: str) -> Floor:
    """Return the grid as one padded string."""
    rows = text.split()
    stride = len(rows[0]) + 1
    margin = "." * (stride + 1)
    return Floor(margin + ".".join(rows) + margin, stride)


def all_counts(floor: Floor) -> list[int]:
    """Return, for every cell, the number of rolls around it."""
    counts, offsets = [0] * len(floor.cells), floor.offsets()
    for roll in floor.rolls():
        for offset in offsets:
            counts[roll + offset] += 1
    return counts


def uncrowded(floor: Floor, counts: list[int]) -> list[int]:
    """Return the rolls that have few enough neighbours to be reached."""
    return [roll for roll in floor.rolls() if counts[roll] < CROWDED]


def peel(floor: Floor) -> list[int]:
    """Return every roll that can be removed, in an order that the rule allows."""
    cells, offsets = floor.cells, floor.offsets()
    counts = all_counts(floor)
    queue = uncrowded(floor, counts)
    for roll in queue:  # The loop also reaches the rolls that it appends.
        for offset in offsets:
            neighbour = roll + offset
            counts[neighbour] -= 1
            if counts[neighbour] == CROWDED - 1 and cells[neighbour] == "@":
                queue.append(neighbour)
    return queue


def part1(floor: Floor) -> int:
    """Return the number of rolls that can be reached at the start."""
    return len(uncrowded(floor, all_counts(floor)))


def part2(floor: Floor) -> int:
    """Return the number of rolls that can be removed in the end."""
    return len(peel(floor))
