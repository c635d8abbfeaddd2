"""A rectangle of up to 125,000 tiles, 1,000 on a side, and 10,000 splitters."""

from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2023.day16 import part1

REAL_SIZE = Size(lines=(110, 110), characters=(12_000, 12_000))
MAX_TILES = 125_000
MAX_SIDE = 1_000
MAX_SPLITTERS = 10_000


def check(text: str) -> None:
    """Refuse a grid that is ragged or too large."""
    rows = parse_grid(read_lines(text), "./\\|-")
    width, height = len(rows[0]), len(rows)
    if max(width, height) > MAX_SIDE or width * height > MAX_TILES:
        raise InputError(f"the limit is {MAX_TILES:,} tiles, {MAX_SIDE:,} on a side")
    if text.count("|") + text.count("-") > MAX_SPLITTERS:
        raise InputError(f"the grid has over {MAX_SPLITTERS:,} splitters")


def generate(random: Random, scale: float) -> str:
    """Return a square grid, a tenth of it filled, where the first beam spreads far."""
    side = max(6, round(110 * sqrt(scale)))
    weights = [36 if side > 30 else 12, 1, 1, 1, 1]
    while True:
        rows = ["".join(random.choices("./\\|-", weights, k=side)) for _ in range(side)]
        if part1(rows) > 0.4 * side * side:
            return "\n".join(rows)
