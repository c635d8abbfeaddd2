"""A rectangle of digits, dots and ASCII punctuation.

It has at least one digit and one other character. A number has at most 100 digits, and
may touch many symbols.
"""

import re
from math import sqrt
from random import Random
from string import digits, punctuation

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2023.day03 import Cell, Number, frame

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))


def check(text: str) -> None:
    """Refuse a ragged grid, a stray character, and a grid that is no schematic."""
    rows = parse_grid(read_lines(text), digits + punctuation)
    if long := re.search(r"\d\d{100}", text):
        row = text.count("\n", 0, long.start()) + 1
        raise InputError(f"row {row} has a number of over 100 digits")
    if not re.search(r"\d", text) or all(row.isdigit() for row in rows):
        raise InputError("expected numbers among dots (is this the right day's input?)")


def draw_cluster(random: Random, side: int, x: int, y: int) -> dict[Cell, str]:
    """Return the cells of a gear, of a symbol with one number, or of a lone number."""
    symbol = random.choice("*" * 14 + "#$%&+-/=@...")
    cells = {(x, y): symbol}
    count = 2 if symbol == "*" and random.random() < 0.9 else 1
    for row in random.sample((y - 1, y, y + 1), count):
        value = str(random.randint(1, 999))
        left = x - len(value)
        starts = (left, x + 1) if row == y else range(left, x + 2)
        start = random.choice([s for s in starts if 0 <= s <= side - len(value)])
        cells |= {(column, row): digit for column, digit in enumerate(value, start)}
    return cells


def generate(random: Random, scale: float) -> str:
    """Return a square in which no number touches two symbols, and some repeat."""
    side = max(10, round(140 * sqrt(scale)))
    cells: dict[Cell, str] = {}
    crowded: set[Cell] = set()
    for _ in range(side * side // 3):
        x, y = random.randrange(1, side - 1), random.randrange(1, side - 1)
        if (x, y) in crowded:
            continue
        if crowded.isdisjoint(cluster := draw_cluster(random, side, x, y)):
            cells |= cluster
            for x, y in cluster:
                crowded.update(frame(Number(0, y, x, x + 1)))
    span = range(side)
    return "\n".join("".join(cells.get((x, y), ".") for x in span) for y in span)
