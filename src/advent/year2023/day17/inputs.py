"""A rectangle of digits, at most 1,000 blocks a side.

A part refuses a map on which its crucible can't stop in the far corner.
"""

from math import hypot, sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))
MAX_SIDE = 1_000


def check(text: str) -> None:
    """Refuse a map that is ragged or too large, or that has anything but digits."""
    rows = parse_grid(read_lines(text), "0123456789")
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise InputError(f"the map is more than {MAX_SIDE:,} cells across")


def generate(random: Random, scale: float) -> str:
    """Return a square map with no zeros, where most heat is lost in the middle."""
    side = max(5, round(141 * sqrt(scale)))

    def digit(x: int, y: int) -> str:
        from_middle = hypot(x / side - 0.5, y / side - 0.5)
        usual = round(8.5 - 10 * from_middle)
        return str(random.randint(max(1, usual - 2), min(9, usual + 2)))

    return "\n".join("".join(digit(x, y) for x in range(side)) for y in range(side))
