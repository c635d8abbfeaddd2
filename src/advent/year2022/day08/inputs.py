"""A rectangle of digits, which needn't be square."""

from math import hypot, sqrt
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(99, 99), characters=(9900, 9900))


def check(text: str) -> None:
    """Refuse a grid that is ragged, or that holds anything but digits."""
    parse_grid(read_lines(text), "0123456789")


def generate(random: Random, scale: float) -> str:
    """Return a square forest, whose trees get taller towards the middle."""
    side = max(5, round(99 * sqrt(scale)))

    def height(x: int, y: int) -> str:
        middling = 8.5 - 11 * hypot(x / side - 0.5, y / side - 0.5)
        return str(min(9, max(0, round(middling + random.uniform(-2.5, 2.5)))))

    return "\n".join("".join(height(x, y) for x in range(side)) for y in range(side))
