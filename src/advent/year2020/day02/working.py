"""What each policy finds in its password, and the running count of valid ones."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day02 import Entry, count_fits, positions_fit


def show_part1(entries: list[Entry]) -> Iterator[Step]:
    """Yield each line with the count of its letter."""
    total = 0
    for entry in entries:
        _, _, letter, password = entry
        total += (valid := count_fits(entry))
        values = {"count": password.count(letter), "valid": valid, "so far": total}
        yield Step("{}-{} {}: {}".format(*entry), values)


def show_part2(entries: list[Entry]) -> Iterator[Step]:
    """Yield each line with the letters at its two positions."""
    total = 0
    for entry in entries:
        first, second, _, password = entry
        total += (valid := positions_fit(entry))
        letters = f"{password[first - 1]} and {password[second - 1]}"
        values = {"letters": letters, "valid": valid, "so far": total}
        yield Step("{}-{} {}: {}".format(*entry), values)
