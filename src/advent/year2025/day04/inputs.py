"""Any rectangle of `@` and `.`."""

from math import sqrt
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(140, 140), characters=(19_000, 19_000))


def check(text: str) -> None:
    """Refuse a grid that is ragged, or that holds other characters."""
    parse_grid(read_lines(text), "@.")


def generate(random: Random, scale: float) -> str:
    """Return a square grid, with rolls scattered over 65% of it."""
    side = max(5, round(138 * sqrt(scale)))
    rows = (random.choices("@.", [65, 35], k=side) for _ in range(side))
    return "\n".join(map("".join, rows))
