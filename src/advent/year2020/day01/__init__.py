"""Try every combination of two entries, and then of three.

An entry is used at most as often as it is listed. The first combination that adds up
to 2020 gives the answer, since the puzzle promises only one.

**Cost.** $O(n^2)$ time for part one and $O(n^3)$ for part two, for $n$ entries.
"""

from itertools import combinations
from math import prod

from advent.toolkit.errors import InputError

TARGET = 2020


def parse(text: str) -> list[int]:
    """Return the entries of the expense report."""
    return [int(line) for line in text.splitlines()]


def find_entries(entries: list[int], size: int) -> tuple[int, ...]:
    """Return the first choice of `size` entries that adds up to the target."""
    for chosen in combinations(entries, size):
        if sum(chosen) == TARGET:
            return chosen
    raise InputError(f"no {size} entries add up to {TARGET}")


def part1(entries: list[int]) -> int:
    """Return the product of the two entries that add up to 2020."""
    return prod(find_entries(entries, 2))


def part2(entries: list[int]) -> int:
    """Return the product of the three entries that add up to 2020."""
    return prod(find_entries(entries, 3))
