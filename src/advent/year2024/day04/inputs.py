"""A rectangle of the letters `XMAS`, with `.` allowed for any other letter."""

from math import sqrt
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2024.day04 import DIRECTIONS

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))


def check(text: str) -> None:
    """Refuse a ragged grid, or another letter."""
    parse_grid(read_lines(text), "XMAS.")


def generate(random: Random, scale: float) -> str:
    """Return a square of random letters, with words and crosses written over it."""
    side = max(5, round(140 * sqrt(scale)))
    rows = [random.choices("XMAS", k=side) for _ in range(side)]
    for _ in range(side * side // 4):
        x, y = random.randrange(side), random.randrange(side)
        dx, dy = random.choice(DIRECTIONS)
        crossing = [(-dy, dx)] if dx and dy else []
        for across, down in (dx, dy), *crossing:
            for n, letter in enumerate("XMAS", -2):
                rows[(y + n * down) % side][(x + n * across) % side] = letter
    return "\n".join(map("".join, rows))
