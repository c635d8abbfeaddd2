"""A rectangular scan with at least one elf. Part one plays at most 20,000 rounds."""

from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(71, 74), characters=(5100, 5600))
CONSTANTS = {"rounds": Constant("How many rounds the elves move for")}
MAX_ROUNDS = 20_000


def check(text: str) -> None:
    """Refuse a scan that is ragged or empty."""
    parse_grid(read_lines(text), "#.")
    if "#" not in text:
        raise InputError("the scan shows no elves")


def check_part1(text: str, *, rounds: int) -> None:
    """Refuse too many rounds."""
    if rounds > MAX_ROUNDS:
        raise InputError(f"the elves are followed for at most {MAX_ROUNDS:,} rounds")


def generate(random: Random, scale: float) -> str:
    """Return a square scan with an elf in half of its cells."""
    side = max(3, round(73 * sqrt(scale)))
    cells = "".join(random.sample("#." * side**2, side**2 - 1)) + "#"
    return "\n".join(cells[y * side : (y + 1) * side] for y in range(side))
