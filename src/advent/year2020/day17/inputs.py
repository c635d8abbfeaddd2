"""A rectangle of `#` and `.`, whose space grows to at most ten million cubes.

A real one grows to 67,600 in part two.
"""

from math import prod, sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(8, 8), characters=(72, 72))
CONSTANTS = {"cycles": Constant("How many cycles the boot process has")}
TRIAL_CONSTANTS = {"cycles": 3}
MAX_CUBES = 10_000_000


def check(text: str) -> None:
    """Refuse anything but a rectangle of cubes."""
    parse_grid(read_lines(text), "#.")


def check_growth(text: str, dimensions: int, cycles: int) -> None:
    """Refuse a space that would become too large."""
    rows = text.split()
    sides = [len(rows[0]), len(rows), *[1] * (dimensions - 2)]
    if prod(side + 2 * cycles for side in sides) > MAX_CUBES:
        raise InputError(f"the space would grow to over {MAX_CUBES:,} cubes")


def check_part1(text: str, *, cycles: int) -> None:
    """Refuse too large a space of three dimensions."""
    check_growth(text, 3, cycles)


def check_part2(text: str, *, cycles: int) -> None:
    """Refuse too large a space of four dimensions."""
    check_growth(text, 4, cycles)


def generate(random: Random, scale: float) -> str:
    """Return a square slice, with about half of its cubes active."""
    side = max(3, round(8 * sqrt(scale)))
    return "\n".join("".join(random.choices("#.", k=side)) for _ in range(side))
