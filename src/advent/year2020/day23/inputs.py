"""The digits 1 to 9, once each.

A game may have from 9 to 10 million cups, and up to 100 million moves.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import read_line

REAL_SIZE = Size(lines=(1, 1), characters=(10, 10))
CONSTANTS = {
    "moves": Constant("How many moves the crab makes"),
    "cups": Constant("How many cups the circle has in all"),
}
TRIAL_CONSTANTS = {"cups": 50, "moves": 200}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.


def check(text: str) -> None:
    """Refuse anything but the nine labels."""
    line = read_line(text)
    if sorted(line.text) != list("123456789"):
        raise line.error("the digits 1 to 9, once each and in any order")


def check_part1(_text: str, *, moves: int) -> None:
    """Refuse too long a game."""
    if moves > 100_000_000:
        raise InputError("a game can have at most 100 million moves")


def check_part2(text: str, *, cups: int, moves: int) -> None:
    """Refuse too long a game, and too few or too many cups."""
    if not 9 <= cups <= 10_000_000:
        raise InputError("a game needs from 9 to 10 million cups")
    check_part1(text, moves=moves)


def generate(random: Random, _scale: float) -> str:
    """Return the nine labels in a random order, whatever the scale."""
    return "".join(random.sample("123456789", 9))
