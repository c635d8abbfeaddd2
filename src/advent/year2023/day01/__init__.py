"""Find the leftmost and the rightmost digit of each line, with two separate searches.

A pattern lists what counts as a digit: a numeral in part one, and also the words `one`
to `nine` in part two. Searching for it gives the leftmost. Matching it after a greedy
`.*` gives the rightmost, even where that word shares a letter with the one before.

**Input.** Lines of small letters and numerals, with a letter somewhere in the file. A
part refuses a line in which it finds no digit. `0` is a digit, and `zero` is not.

**Cost.** Time is linear in the length of the input.
"""

import re

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

NUMERALS = {str(value): value for value in range(10)}
WORDS = {
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
}


def parse(text: str) -> list[Line]:
    """Return the lines, each with its number."""
    lines = read_lines(text)
    for line in lines:
        line.match(r"[a-z0-9]+", "small letters and digits")
    if all(line.text.isdigit() for line in lines):
        raise InputError("the input has no letters (is this the right day's input?)")
    return lines


def calibrate(lines: list[Line], digits: dict[str, int]) -> int:
    """Return the sum of the numbers made by each line's first and last digit."""
    any_digit = "|".join(digits)
    find_first = re.compile(f"({any_digit})").search
    find_last = re.compile(f".*({any_digit})").match
    total = 0
    for line in lines:
        first, last = find_first(line.text), find_last(line.text)
        if not first or not last:
            raise line.error("at least one digit")
        total += 10 * digits[first[1]] + digits[last[1]]
    return total


def part1(lines: list[Line]) -> int:
    """Return the total when the digits are the numerals."""
    return calibrate(lines, NUMERALS)


def part2(lines: list[Line]) -> int:
    """Return the total when a digit may also be spelt out."""
    return calibrate(lines, NUMERALS | WORDS)
