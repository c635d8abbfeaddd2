"""Boarding passes of ten letters.

Part two needs exactly one free seat between two taken ones, and ignores wider gaps.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2020.day05 import gaps, parse

REAL_SIZE = Size(lines=(880, 900), characters=(9700, 9900))


def check(text: str) -> None:
    """Refuse a line that isn't a boarding pass."""
    check_lines(text, r"[FB]{7}[LR]{3}", "seven of F and B, then three of L and R")


def check_part2(text: str) -> None:
    """Refuse a list that leaves you no seat, or a choice of seats."""
    if (found := len(gaps(parse(text)))) != 1:
        raise InputError(f"expected one free seat between taken ones, found {found}")


def generate(random: Random, scale: float) -> str:
    """Return a shuffled run of seats with one missing. It can't outgrow the plane."""
    count = min(1000, max(6, round(890 * scale)))
    first = random.randint(8, min(100, 1016 - count))
    seats = list(range(first, first + count))
    del seats[random.randrange(count // 3, count - count // 3)]
    random.shuffle(seats)
    rows, columns = str.maketrans("01", "FB"), str.maketrans("01", "LR")
    return "\n".join(
        f"{seat // 8:07b}".translate(rows) + f"{seat % 8:03b}".translate(columns)
        for seat in seats
    )
