"""Up to 100 starting numbers, each below a million; they may repeat.

Part one plays at most a million turns, and part two at most 100 million.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import read_line

REAL_SIZE = Size(lines=(1, 1), characters=(15, 17))
CONSTANTS = {"turns": Constant("How many turns the game lasts")}
TRIAL_CONSTANTS = {"turns": 2020}
SHRINKS = False  # A shorter list starts another game, which is just as long.


def check(text: str) -> None:
    """Refuse anything but one short list of numbers."""
    pattern = r"\d{1,6}(?:,\d{1,6}){0,99}"
    read_line(text).match(pattern, "up to 100 small numbers, like 4,0,11")


def check_turns(turns: int, limit: int) -> None:
    """Refuse a game that has no turns, or too many."""
    if not 1 <= turns <= limit:
        raise InputError(f"the number of turns must be from 1 to {limit:,}")


def check_part1(text: str, *, turns: int) -> None:
    """Refuse a game that is too long for a dictionary."""
    check_turns(turns, 1_000_000)


def check_part2(text: str, *, turns: int) -> None:
    """Refuse a game that is too long for an array."""
    check_turns(turns, 100_000_000)


def generate(random: Random, scale: float) -> str:
    """Return a few different small numbers, one of which is 0."""
    count = max(3, round(random.randint(6, 7) * scale))
    numbers = [0, *random.sample(range(1, max(21, 3 * count)), count - 1)]
    random.shuffle(numbers)
    return ",".join(map(str, numbers))
