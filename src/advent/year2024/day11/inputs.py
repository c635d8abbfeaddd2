"""One line of whole numbers. There may be up to 1,000 blinks."""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import read_line

REAL_SIZE = Size(lines=(1, 1), characters=(37, 37))
CONSTANTS = {"blinks": Constant("How many times you blink")}
TRIAL_CONSTANTS = {"blinks": 15}
MAX_BLINKS = 1000


def check(text: str) -> None:
    """Refuse anything but a line of numbers."""
    read_line(text).match(r"(\d+(?: \d+)*)", "numbers like '4 0 317'")


def check_part1(_text: str, *, blinks: int) -> None:
    """Refuse too many blinks."""
    if blinks > MAX_BLINKS:
        raise InputError(f"there are too many blinks: at most {MAX_BLINKS:,}")


def check_part2(text: str, *, blinks: int) -> None:
    """Refuse what part one does."""
    check_part1(text, blinks=blinks)


def generate(random: Random, scale: float) -> str:
    """Return a 0, and numbers with each length from one to seven digits in turn."""
    lengths = [n % 7 + 1 for n in range(max(2, round(7 * scale)))]
    stones = [0, *(random.randrange(10 ** (n - 1), 10**n) for n in lengths)]
    random.shuffle(stones)
    return " ".join(map(str, stones))
