"""Choose the largest subsequence of each row greedily, from the left.

Numbers of one length compare as their first differing digits do. So each digit of the
result is the maximum of a window, which starts after the previous choice and stops
early enough for the choices still to come. The leftmost maximum leaves the widest
window for the next digit. Part one keeps 2 digits of each bank, and part two keeps 12.

**Cost.** $O(nk)$ time to keep $k$ digits of a bank of $n$.
"""

from collections.abc import Iterator


def parse(text: str) -> list[str]:
    """Return the banks, as strings of digits."""
    return text.split()


def best_pair(bank: str) -> int:
    """Return the largest number that two digits make in their own order."""
    first = max(bank[:-1])
    second = max(bank[bank.index(first) + 1 :])
    return int(first + second)


def part1(banks: list[str]) -> int:
    """Return the total joltage with two digits picked from each bank."""
    return sum(best_pair(bank) for bank in banks)


def choose(bank: str, count: int) -> Iterator[int]:
    """Yield the places of the `count` digits that make the largest number."""
    start = 0
    for still_needed in reversed(range(count)):
        window = bank[start : len(bank) - still_needed]
        place = start + window.index(max(window))
        yield place
        start = place + 1


def joltage(bank: str, count: int) -> int:
    """Return the largest number that `count` digits make in their own order."""
    return int("".join(bank[place] for place in choose(bank, count)))


def part2(banks: list[str]) -> int:
    """Return the total joltage with twelve digits picked from each bank."""
    return sum(joltage(bank, 12) for bank in banks)
