"""One key of 3 to 8 lower-case letters; real keys have 8. At most 7 zeros."""

from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import read_key

REAL_SIZE = Size(lines=(1, 1), characters=(9, 9))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
CONSTANTS = {"zeros": Constant("how many zeros the hash must start with")}
TRIAL_CONSTANTS = {"zeros": 3}
MAX_ZEROS = 7  # Each one makes the search 16 times as long.


def check(text: str) -> None:
    """Refuse anything but one short word."""
    read_key(text, "a key")


def check_part1(_text: str, *, zeros: int) -> None:
    """Refuse a search that would take too long."""
    if zeros > MAX_ZEROS:
        raise InputError(f"zeros must be at most {MAX_ZEROS}")


def check_part2(text: str, *, zeros: int) -> None:
    """Refuse the same as for part one."""
    check_part1(text, zeros=zeros)


def generate(random: Random, _scale: float) -> str:
    """Return a key of eight letters, whatever the scale."""
    return "".join(random.choices(ascii_lowercase, k=8))
