"""A rectangle of at most 1,000 digits.

In part one, the octopuses times the steps may come to 2,000,000.
"""

from itertools import islice
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2021.day11 import parse, simulate

REAL_SIZE = Size(lines=(10, 10), characters=(110, 110))
CONSTANTS = {"steps": Constant("How many steps the flashes are counted for")}
MAX_OCTOPUSES = 1000
MAX_UPDATES = 2_000_000


def check(text: str) -> None:
    """Refuse a grid that is ragged or too large, or that has anything but digits."""
    rows = parse_grid(read_lines(text), "0123456789")
    if len(rows) * len(rows[0]) > MAX_OCTOPUSES:
        raise InputError(f"there are more than {MAX_OCTOPUSES:,} octopuses")


def check_part1(text: str, *, steps: int) -> None:
    """Refuse more steps than can be simulated promptly."""
    if steps > (most := MAX_UPDATES // sum(map(len, text.split()))):
        raise InputError(f"a grid of this size is simulated for at most {most:,} steps")


def generate(random: Random, scale: float) -> str:
    """Return a grid, 10 by 10 at any scale, that synchronises in 101 to 500 steps."""
    while True:
        text = "\n".join("".join(random.choices("12345678", k=10)) for _ in range(10))
        for number, (_, flashed) in enumerate(islice(simulate(parse(text)), 500), 1):
            if len(flashed) == 100:
                if number > 100:
                    return text
                break
