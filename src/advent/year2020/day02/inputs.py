"""Policies and passwords in lower case, with the smaller number first.

Part two needs both positions to be inside the password.
"""

from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines
from advent.year2020.day02 import parse

REAL_SIZE = Size(lines=(1000, 1000), characters=(21_000, 21_000))


def check(text: str) -> None:
    """Refuse a line of another form, or with its numbers the wrong way round."""
    check_lines(text, r"\d+-\d+ [a-z]: [a-z]+", "an entry like '2-4 s: assess'")
    for index, (low, high, _, _) in enumerate(parse(text)):
        if low > high:
            raise read_lines(text)[index].error("the smaller number first")


def check_part2(text: str) -> None:
    """Refuse a position outside its password."""
    for low, high, _, word in parse(text):
        if low < 1 or high > len(word):
            raise InputError(f"the positions {low}-{high} don't fit in {word[:60]!r}")


def generate(random: Random, scale: float) -> str:
    """Return passwords of up to 20 letters, each rich in its policy's letter."""
    lines = []
    for _ in range(max(4, round(1000 * scale))):
        length, letter = random.randint(4, 20), random.choice(ascii_lowercase)
        low, high = sorted(random.sample(range(1, length + 1), 2))
        letters = ascii_lowercase + letter * random.choice([5, 25, 100])
        password = "".join(random.choices(letters, k=length))
        lines.append(f"{low}-{high} {letter}: {password}")
    return "\n".join(lines)
