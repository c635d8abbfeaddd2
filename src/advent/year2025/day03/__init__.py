"""Choose the largest subsequence of each row greedily, from the left.

Numbers of one length compare as their first differing digits do. So each digit of the
result is the maximum of a window, which starts after the previous choice and stops
early enough for the choices still to come. The leftmost maximum leaves the widest
window for the next digit. Part one keeps 2 digits of each bank, and part two keeps 12.

**Input.** Banks are rows of the digits 1 to 9, and may differ in length. A part refuses
a bank that is shorter than the number of digits it keeps.

**Cost.** $O(nk)$ time to keep $k$ digits of a bank of $n$.
"""

from collections.abc import Iterator

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines


def parse(text: str) -> list[str]:
    """Return the banks, as strings of digits."""
    lines = read_lines(text)
    for line in lines:
        line.match(r"[1-9]+", "a row of the digits 1 to 9")
    return [line.text for line in lines]


def choose(bank: str, count: int) -> Iterator[int]:
    """Yield the places of the `count` digits that make the largest number."""
    if len(bank) < count:
        raise InputError(f"the bank {bank} has fewer than {count} digits")
    start = 0
    for still_needed in reversed(range(count)):
        window = bank[start : len(bank) - still_needed]
        place = start + window.index(max(window))
        yield place
        start = place + 1


def joltage(bank: str, count: int) -> int:
    """Return the largest number that `count` digits make in their own order."""
    return int("".join(bank[place] for place in choose(bank, count)))


def part1(banks: list[str]) -> int:
    """Return the total joltage with two digits picked from each bank."""
    return sum(joltage(bank, 2) for bank in banks)


def part2(banks: list[str]) -> int:
    """Return the total joltage with twelve digits picked from each bank."""
    return sum(joltage(bank, 12) for bank in banks)
