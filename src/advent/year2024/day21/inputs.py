"""Codes of three digits and an `A`, one to a line, and up to 1,000 robots."""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(5, 5), characters=(25, 25))
CONSTANTS = {"robots": Constant("How many directional keypads are used by robots")}
MAX_ROBOTS = 1000


def check(text: str) -> None:
    """Refuse a line that isn't a code."""
    check_lines(text, r"\d{3}A", "a code like 507A")


def check_part1(_text: str, *, robots: int) -> None:
    """Refuse a chain that is too long."""
    if robots > MAX_ROBOTS:
        raise InputError(f"there must be from 0 to {MAX_ROBOTS:,} robots")


def check_part2(text: str, *, robots: int) -> None:
    """Refuse the same for the longer chain."""
    check_part1(text, robots=robots)


def generate(random: Random, scale: float) -> str:
    """Return distinct codes, none of which repeats a digit."""
    numbers = [number for number in range(100, 1000) if len(set(str(number))) == 3]
    return "\n".join(f"{n}A" for n in random.sample(numbers, max(1, round(5 * scale))))
