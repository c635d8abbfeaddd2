"""A rectangle of the digits 1 to 9. The full map may have up to 10 million cells."""

from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(100, 100), characters=(10_000, 10_000))
CONSTANTS = {"tiles": Constant("How many tiles the full map has along each side")}
TRIAL_CONSTANTS = {"tiles": 3}
MAX_CELLS = 10_000_000


def check(text: str) -> None:
    """Refuse anything but a rectangle of risk levels."""
    parse_grid(read_lines(text), "123456789")


def check_part2(text: str, *, tiles: int) -> None:
    """Refuse a full map that is empty or too large."""
    if not 0 < tiles**2 * (len(text) - text.count("\n")) <= MAX_CELLS:
        raise InputError(f"the whole map must have from 1 to {MAX_CELLS:,} cells")


def generate(random: Random, scale: float) -> str:
    """Return a square map, in which the extreme risks are the most common."""
    side = max(3, round(100 * sqrt(scale)))
    weights = 15, 9, 8, 7, 7, 8, 10, 13, 22
    rows = (random.choices("123456789", weights, k=side) for _ in range(side))
    return "\n".join(map("".join, rows))
