"""Lines of small letters and digits, with a letter somewhere in the file.

Each part needs something on every line that it counts as a digit.
"""

import re
from collections.abc import Callable
from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, read_lines
from advent.year2023.day01 import WORDS, digits_in, digits_with_words

REAL_SIZE = Size(lines=(1000, 1000), characters=(21_000, 22_000))


def check(text: str) -> None:
    """Refuse a blank line, a stray character, or a list of plain numbers."""
    # check_lines would refuse a long run of digits, which is no number here.
    if "\n\n" in text or not re.fullmatch(r"[a-z0-9\n]+", text):
        for line in read_lines(text):
            line.match(r"[a-z0-9]+", "small letters and digits")
    if not re.search("[a-z]", text):
        raise InputError("the input has no letters (is this the right day's input?)")


def check_digits(text: str, find_digits: Callable[[str], list[str]]) -> None:
    """Refuse a line in which a function finds no digit."""
    for number, line in enumerate(text.splitlines(), 1):
        if line.isalpha() and not find_digits(line):
            raise Line(number, line).error("at least one digit")


def check_part1(text: str) -> None:
    """Refuse a line with no numeral."""
    check_digits(text, digits_in)


def check_part2(text: str) -> None:
    """Refuse a line with neither a numeral nor a digit's name."""
    check_digits(text, digits_with_words)


def generate(random: Random, scale: float) -> str:
    """Return about 1,000 lines. Each has a numeral, and a few have joined words."""
    words, numerals = list(WORDS), list(WORDS.values())
    joined = [a + b[1:] for a in words for b in words if a[-1] == b[0]]
    lines = []
    for _ in range(max(3, round(1000 * scale))):
        pieces = [random.choice(numerals)]
        for _ in range(random.randint(1, 9)):
            noise = "".join(random.choices(ascii_lowercase, k=random.randint(1, 11)))
            kinds = random.choice(numerals), random.choice(words), noise
            pieces += random.choices(kinds, weights=(2, 4, 3))
        random.shuffle(pieces)
        if random.random() < 0.045:
            pieces.insert(random.choice((0, len(pieces))), random.choice(joined))
        lines.append("".join(pieces))
    # A file of numerals alone would be refused.
    return random.choice(ascii_lowercase) + "\n".join(lines)
