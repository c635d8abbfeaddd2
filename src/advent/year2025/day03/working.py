"""Each bank's joltage, and where its digits come from."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2025.day03 import choose, joltage


def show_banks(banks: list[str], count: int) -> Iterator[Step]:
    """Yield each bank's joltage, with the indices of the digits that make it."""
    total = 0
    for number, bank in enumerate(banks, 1):
        total += (best := joltage(bank, count))
        indices = list(choose(bank, count))
        yield Step(
            f"Bank {number}", {"joltage": best, "indices": indices, "so far": total}
        )


def show_part1(banks: list[str]) -> Iterator[Step]:
    """Yield the best two digits of each bank."""
    return show_banks(banks, 2)


def show_part2(banks: list[str]) -> Iterator[Step]:
    """Yield the best twelve digits of each bank."""
    return show_banks(banks, 12)
