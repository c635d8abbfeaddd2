"""The first few hashes, and the first to reach each count of zeros."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2015.day04 import hash_of, mine


def trial(title: str, key: str, number: int) -> Step:
    """Return a number's row: the exact text that is hashed, and its hash."""
    row = {"number": number, "text": f"{key}{number}", "hash": hash_of(key, number)}
    return Step(title, row)


def show_part1(key: str, *, zeros: int) -> Iterator[Step]:
    """Yield the first five attempts, and then the milestones up to the answer."""
    for number in range(1, 6):
        yield trial(f"Attempt {number}", key, number)
    for count in range(1, zeros + 1):
        yield trial(f"First to start with {'0' * count}", key, mine(key, count))


def show_part2(key: str, *, zeros: int) -> Iterator[Step]:
    """Yield the same, for the longer search."""
    return show_part1(key, zeros=zeros)
