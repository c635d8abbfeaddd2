"""Rows of the digits 1 to 9, which may differ in length.

A part refuses a bank that is shorter than the number of digits it picks.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines

REAL_SIZE = Size(lines=(200, 200), characters=(20_000, 20_000))


def check(text: str) -> None:
    """Refuse a line that is no bank."""
    for line in read_lines(text):
        line.match(r"[1-9]+", "a row of the digits 1 to 9")


def check_lengths(text: str, count: int) -> None:
    """Refuse a bank with too few digits to pick from."""
    if len(bank := min(text.split(), key=len)) < count:
        raise InputError(f"the bank {bank} has fewer than {count} digits")


def check_part1(text: str) -> None:
    """Refuse a bank of one digit."""
    check_lengths(text, 2)


def check_part2(text: str) -> None:
    """Refuse a bank of under twelve digits."""
    check_lengths(text, 12)


def generate(random: Random, scale: float) -> str:
    """Return 200 banks of 100 digits. High digits are rare, and half have no 9."""
    weights, banks = [15, 58, 45, 32, 21, 13, 8, 5, 4], []
    for _ in range(max(3, round(200 * scale))):
        top = random.choice([5, 6, 7, 8, 9, 9, 9, 9])
        digits = random.choices("123456789"[:top], weights[:top], k=100)
        banks.append("".join(digits))
    return "\n".join(banks)
