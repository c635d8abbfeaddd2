"""Split each line with one pattern, and test it under two readings of its numbers.

In part one they are inclusive bounds on `str.count`. In part two they are positions
counted from 1, and the two comparisons with the letter are joined by exclusive or.

**Input.** Letters are lower case, and the first number is no greater than the second.
Part two refuses a position that lies outside its password.

**Cost.** Linear in the length of the input.
"""

from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines


class Entry(NamedTuple):
    """A policy, and the password that is meant to follow it."""

    low: int
    high: int
    letter: str
    password: str


def parse_entry(line: Line) -> Entry:
    """Return the four pieces of a line."""
    low, high, letter, password = line.match(
        r"(\d+)-(\d+) ([a-z]): ([a-z]+)", "an entry like '2-4 s: assess'"
    )
    if int(low) > int(high):
        raise line.error("the smaller number first")
    return Entry(int(low), int(high), letter, password)


def parse(text: str) -> list[Entry]:
    """Return the entries in order."""
    return [parse_entry(line) for line in read_lines(text)]


def count_fits(entry: Entry) -> bool:
    """Return whether the letter occurs from `low` to `high` times."""
    return entry.low <= entry.password.count(entry.letter) <= entry.high


def positions_fit(entry: Entry) -> bool:
    """Return whether the letter is at exactly one of the two positions."""
    low, high, letter, password = entry
    if low < 1 or high > len(password):
        raise InputError(f"the positions {low}-{high} don't fit in {password[:60]!r}")
    return (password[low - 1] == letter) != (password[high - 1] == letter)


def part1(entries: list[Entry]) -> int:
    """Return how many passwords have an allowed amount of their letter."""
    return sum(map(count_fits, entries))


def part2(entries: list[Entry]) -> int:
    """Return how many passwords have their letter at one position of the two."""
    return sum(map(positions_fit, entries))
