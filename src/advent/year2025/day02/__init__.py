"""Write out every ID in the ranges, and test its digits as a string.

Part one compares the two halves. Part two repeats each prefix of up to half the length,
and compares that with the whole. An ID that lies in several ranges counts once.

**Cost.** Linear in the number of IDs that the ranges hold, for IDs of a given length.
"""

import re


def parse(text: str) -> list[range]:
    """Return the ranges of IDs, each with its last ID included."""
    pairs = re.findall(r"(\d+)-(\d+)", text)
    return [range(int(first), int(last) + 1) for first, last in pairs]


def is_doubled(digits: str) -> bool:
    """Return whether the first half of an ID is the same as the second."""
    half = len(digits) // 2
    return digits[:half] == digits[half:]


def part1(ranges: list[range]) -> int:
    """Return the sum of the IDs that are one block written twice."""
    return sum({n for ids in ranges for n in ids if is_doubled(str(n))})


def is_repeated(digits: str) -> bool:
    """Return whether an ID is two or more copies of one block."""
    for size in range(1, len(digits) // 2 + 1):
        if digits[:size] * (len(digits) // size) == digits:
            return True
    return False


def part2(ranges: list[range]) -> int:
    """Return the sum of the IDs that are one block written twice or more."""
    return sum({n for ids in ranges for n in ids if is_repeated(str(n))})
