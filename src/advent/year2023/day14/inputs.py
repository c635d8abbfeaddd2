"""Any rectangle of `.`, `O` and `#`."""

from math import sqrt
from random import Random

from advent.toolkit.cycles import find_cycle
from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2023.day14 import spin

REAL_SIZE = Size(lines=(100, 100), characters=(10_000, 10_000))
CONSTANTS = {"spins": Constant("How many spin cycles are run")}


def check(text: str) -> None:
    """Refuse a platform that is ragged, or that has other symbols."""
    parse_grid(read_lines(text), ".O#")


def generate(random: Random, scale: float) -> str:
    """Return a square platform whose layout repeats within 200 spins.

    Above scale 1 it is repeated, with rows of cubes between, which keeps its period.
    """
    side = max(6, round(100 * sqrt(min(scale, 1))))
    while True:
        rows = [random.choices(".O#", [64, 20, 16], k=side) for _ in range(side)]
        platform = tuple(map("".join, rows))
        try:
            find_cycle(platform, spin, limit=200)
        except InputError:
            continue
        copies = ["\n".join(platform)] * max(1, round(scale))
        return f"\n{'#' * side}\n".join(copies)
