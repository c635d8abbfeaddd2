"""Split each line with one pattern, and test it under two readings of its numbers.

In part one they are inclusive bounds on `str.count`. In part two they are positions
counted from 1, and the two comparisons with the letter are joined by exclusive or.

**Cost.** Linear in the length of the input.
"""

import re

Entry = tuple[int, int, str, str]  # two numbers, a letter and a password


def parse(text: str) -> list[Entry]:
    """Return the four pieces of each line."""
    lines = re.findall(r"(\d+)-(\d+) (\w): (\w+)", text)
    return [(int(low), int(high), letter, word) for low, high, letter, word in lines]


def count_fits(entry: Entry) -> bool:
    """Return whether the letter occurs from `low` to `high` times."""
    low, high, letter, password = entry
    return low <= password.count(letter) <= high


def part1(entries: list[Entry]) -> int:
    """Return how many passwords have an allowed amount of their letter."""
    return sum(count_fits(entry) for entry in entries)


def positions_fit(entry: Entry) -> bool:
    """Return whether the letter is at exactly one of the two positions."""
    first, second, letter, password = entry
    return (password[first - 1] == letter) != (password[second - 1] == letter)


def part2(entries: list[Entry]) -> int:
    """Return how many passwords have their letter at one position of the two."""
    return sum(positions_fit(entry) for entry in entries)
