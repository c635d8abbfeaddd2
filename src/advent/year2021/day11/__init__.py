r"""Simulate each step's chain reaction with a work list.

Levels rise one unit at a time, so an octopus passes through exactly 10 at most once in
a step. At that moment it joins a list, and each member of the list raises its
neighbours in turn. The finished list is the step's flashes, and its members are reset.
Part one adds up the lengths of 100 such lists, and part two finds the first that holds
every octopus.

**Input.** Any rectangle of digits. Some grids never flash in unison, so the simulation
gives up after $2{,}000{,}000 / n$ steps, which is 20,000 for the usual 10 by 10.

**Cost.** $O(n)$ time for each step and $O(n)$ memory, for $n$ octopuses.
"""

from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import AROUND
from advent.toolkit.parsing import parse_grid, read_lines

MAX_UPDATES = 2_000_000  # octopuses times steps


class Cavern(NamedTuple):
    """The octopuses' energy levels in reading order, and who is next to whom."""

    levels: list[int]
    neighbours: list[list[int]]


def surrounding(octopus: int, width: int, height: int) -> list[int]:
    """Return the octopuses that touch one, diagonals included."""
    row, column = divmod(octopus, width)
    around = ((column + dx, row + dy) for dx, dy in AROUND)
    return [y * width + x for x, y in around if 0 <= x < width and 0 <= y < height]


def parse(text: str) -> Cavern:
    """Return the cavern before the first step."""
    rows = parse_grid(read_lines(text), "0123456789")
    levels = [int(digit) for row in rows for digit in row]
    width, height = len(rows[0]), len(rows)
    return Cavern(levels, [surrounding(i, width, height) for i in range(len(levels))])


def step(levels: list[int], neighbours: list[list[int]]) -> tuple[list[int], list[int]]:
    """Return the levels after one step, and the octopuses that flashed, in order."""
    levels = [level + 1 for level in levels]
    flashed = [octopus for octopus, level in enumerate(levels) if level == 10]
    for octopus in flashed:  # The loop also visits whatever it appends.
        for other in neighbours[octopus]:
            levels[other] += 1
            if levels[other] == 10:
                flashed.append(other)
    for octopus in flashed:
        levels[octopus] = 0
    return levels, flashed


def flash_counts(cavern: Cavern) -> Iterator[int]:
    """Yield the number of flashes in each step, from the first."""
    levels, neighbours = cavern
    limit = MAX_UPDATES // len(levels)
    for _ in range(limit):
        levels, flashed = step(levels, neighbours)
        yield len(flashed)
    raise InputError(f"there is no answer within {limit:,} steps")


def part1(cavern: Cavern, *, steps: int = 100) -> int:
    """Return the number of flashes in the first steps."""
    counts = flash_counts(cavern)
    return sum(next(counts) for _ in range(steps))


def part2(cavern: Cavern) -> int:
    """Return the first step in which every octopus flashes."""
    counts = enumerate(flash_counts(cavern), start=1)
    return next(number for number, flashes in counts if flashes == len(cavern.levels))
