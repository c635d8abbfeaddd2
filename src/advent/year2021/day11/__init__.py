"""Simulate each step's chain reaction with a work list.

Levels rise one unit at a time, so an octopus passes through exactly 10 at most once in
a step. At that moment it joins a list, and each member of the list raises its
neighbours in turn. The finished list is the step's flashes, and its members are reset.
Part one adds up the flashes of 100 steps. Part two finds the first step in which every
octopus flashes, and gives up after 10,000, since some grids have none.

**Cost.** $O(n)$ time for each step and $O(n)$ memory, for $n$ octopuses.
"""

from collections.abc import Iterator
from itertools import islice, product

from advent.toolkit.errors import InputError

Cell = tuple[int, int]
Levels = dict[Cell, int]


def parse(text: str) -> Levels:
    """Return the energy level of each octopus."""
    rows = text.split()
    return {(x, y): int(n) for y, row in enumerate(rows) for x, n in enumerate(row)}


def touching(levels: Levels, x: int, y: int) -> list[Cell]:
    """Return the octopuses next to one, diagonals included."""
    square = product((x - 1, x, x + 1), (y - 1, y, y + 1))
    return [cell for cell in square if cell in levels and cell != (x, y)]


def simulate(levels: Levels) -> Iterator[tuple[Levels, list[Cell]]]:
    """Yield the levels after each step, and the octopuses that flashed in it."""
    neighbours = {(x, y): touching(levels, x, y) for x, y in levels}
    while True:
        levels = {cell: level + 1 for cell, level in levels.items()}
        flashed = [cell for cell, level in levels.items() if level == 10]
        for cell in flashed:  # The loop also visits whatever it appends.
            for other in neighbours[cell]:
                levels[other] += 1
                if levels[other] == 10:
                    flashed.append(other)
        for cell in flashed:
            levels[cell] = 0
        yield levels, flashed


def part1(levels: Levels, *, steps: int = 100) -> int:
    """Return the number of flashes in the first steps."""
    return sum(len(flashed) for _, flashed in islice(simulate(levels), steps))


def part2(levels: Levels) -> int:
    """Return the first step in which every octopus flashes."""
    simulation = simulate(levels)
    for step in range(1, 10_001):
        _, flashed = next(simulation)
        if len(flashed) == len(levels):
            return step
    raise InputError("the octopuses don't flash together within 10,000 steps")
