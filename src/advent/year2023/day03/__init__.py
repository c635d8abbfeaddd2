r"""Read each number whole, and look for symbols in the rectangle around it.

A number in row $y$ and columns $a$ to $b$ touches the symbols in rows $y - 1$ to
$y + 1$ and columns $a - 1$ to $b + 1$. Symbols are kept in a dictionary by position,
so the edges of the grid need no test. Part one adds the numbers that touch any symbol.
Part two groups them by the `*` that they touch, and multiplies out the groups of two.

**Cost.** Time and memory are linear in the area of the grid.
"""

import re
from collections import defaultdict
from itertools import product
from math import prod
from typing import NamedTuple

Cell = tuple[int, int]  # (x, y), with y growing downwards


class Number(NamedTuple):
    """A number in row `y`, from column `start` up to but not including `stop`."""

    value: int
    y: int
    start: int
    stop: int


class Schematic(NamedTuple):
    """The numbers, and the symbol in each cell that has one."""

    numbers: list[Number]
    symbols: dict[Cell, str]


def parse(text: str) -> Schematic:
    """Return the numbers and the symbols, with their positions."""
    numbers, symbols = [], {}
    for y, row in enumerate(text.splitlines()):
        for match in re.finditer(r"\d+", row):
            numbers.append(Number(int(match[0]), y, match.start(), match.end()))
        for match in re.finditer(r"[^\d.]", row):
            symbols[match.start(), y] = match[0]
    return Schematic(numbers, symbols)


def frame(number: Number) -> list[Cell]:
    """Return the cells of a number, and those within one step of it."""
    _, y, start, stop = number
    return list(product(range(start - 1, stop + 1), (y - 1, y, y + 1)))


def part_numbers(schematic: Schematic) -> list[Number]:
    """Return the numbers that touch a symbol."""
    numbers, symbols = schematic
    return [number for number in numbers if symbols.keys() & frame(number)]


def part1(schematic: Schematic) -> int:
    """Return the sum of the part numbers."""
    return sum(number.value for number in part_numbers(schematic))


def numbers_by_star(schematic: Schematic) -> dict[Cell, list[int]]:
    """Return the values around each `*` that touches a number."""
    around = defaultdict(list)
    for number in schematic.numbers:
        for cell in frame(number):
            if schematic.symbols.get(cell) == "*":
                around[cell].append(number.value)
    return around


def part2(schematic: Schematic) -> int:
    """Return the sum of the gear ratios."""
    groups = numbers_by_star(schematic).values()
    return sum(prod(values) for values in groups if len(values) == 2)
