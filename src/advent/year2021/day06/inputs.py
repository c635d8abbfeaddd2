"""One line of timers from 0 to 8. There may be up to 100,000 days."""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import parse_numbers, read_line

REAL_SIZE = Size(lines=(1, 1), characters=(600, 600))
CONSTANTS = {"days": Constant("How many days the lanternfish breed for")}
MAX_DAYS = 100_000  # The answer then has nearly 4,000 digits, and can still be printed.


def check(text: str) -> None:
    """Refuse anything but a list of timers."""
    line = read_line(text)
    usual = re.fullmatch(r"[0-8](?:,[0-8])*", line.text)
    if not usual and not all(0 <= timer <= 8 for timer in parse_numbers(line)):
        raise line.error("timers from 0 to 8")


def check_part1(text: str, *, days: int) -> None:
    """Refuse too many days."""
    if days > MAX_DAYS:
        raise InputError(f"the number of days must be from 0 to {MAX_DAYS}")


def check_part2(text: str, *, days: int) -> None:
    """Refuse too many days."""
    check_part1(text, days=days)


def generate(random: Random, scale: float) -> str:
    """Return about 300 timers from 1 to 5, of which 1 is the most common."""
    count = max(3, round(300 * scale))
    return ",".join(random.choices("12345", [4, 1, 1, 1, 1], k=count))
