r"""Read each number whole, and look for symbols in the rectangle around it.

A number in row $y$ and columns $a$ to $b$ touches the symbols in rows $y - 1$ to
$y + 1$ and columns $a - 1$ to $b + 1$. Symbols are kept in a dictionary by position,
so the edges of the grid need no test. Part one adds the numbers that touch any symbol.
Part two groups them by the `*` that they touch, and multiplies out the groups of two.

**Input.** A rectangle of digits, dots and ASCII punctuation, with at least one digit
and one other character. A number has at most 100 digits, and may touch many symbols.

**Cost.** Time and memory are linear in the area of the grid.
"""

import re
from collections import defaultdict
from itertools import product
from math import prod
from string import digits, punctuation
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.parsing import parse_grid, read_lines


class Number(NamedTuple):
    """A number in row `y`, from column `start` up to but not including `stop`."""

    value: int
    y: int
    start: int
    stop: int


class Schematic(NamedTuple):
    """The numbers, and the symbol at each point that has one."""

    numbers: list[Number]
    symbols: dict[Point, str]


def parse(text: str) -> Schematic:
    """Return everything on the grid that isn't a dot."""
    rows = parse_grid(read_lines(text), digits + punctuation)
    numbers, symbols = [], {}
    for y, row in enumerate(rows):
        for found in re.finditer(r"\d+|[^.]", row):
            if not found[0].isdigit():
                symbols[found.start(), y] = found[0]
            elif len(found[0]) <= 100:
                numbers.append(Number(int(found[0]), y, *found.span()))
            else:
                raise InputError(f"row {y + 1} has a number of over 100 digits")
    if not numbers or all(row.isdigit() for row in rows):
        raise InputError("expected numbers among dots (is this the right day's input?)")
    return Schematic(numbers, symbols)


def frame(number: Number) -> set[Point]:
    """Return the points of a number, and those within one step of it."""
    _, y, start, stop = number
    return set(product(range(start - 1, stop + 1), (y - 1, y, y + 1)))


def part1(schematic: Schematic) -> int:
    """Return the sum of the numbers that touch a symbol."""
    numbers, symbols = schematic
    return sum(number.value for number in numbers if symbols.keys() & frame(number))


def numbers_by_star(schematic: Schematic) -> dict[Point, list[int]]:
    """Return the values around each `*` that touches a number."""
    numbers, symbols = schematic
    stars = {point for point, symbol in symbols.items() if symbol == "*"}
    around = defaultdict(list)
    for number in numbers:
        for star in stars & frame(number):
            around[star].append(number.value)
    return dict(around)


def part2(schematic: Schematic) -> int:
    """Return the sum of the products at the stars that touch exactly two numbers."""
    groups = numbers_by_star(schematic).values()
    return sum(prod(values) for values in groups if len(values) == 2)
