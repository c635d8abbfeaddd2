"""Compare a ring of digits with a rotated copy of itself.

Each part adds up the digits that equal the one a fixed distance further round: 1 in
part one, and half the length in part two.

**Input.** One line of digits. Part two needs an even number of them.

**Cost.** $O(n)$ time and memory for $n$ digits.
"""

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line


def parse(text: str) -> str:
    """Return the digits, as text."""
    line = read_line(text)
    line.match(r"\d+", "nothing but digits")
    return line.text


def matches(digits: str, distance: int) -> list[int]:
    """Return the digits that equal the one a distance further round the ring."""
    ahead = digits[distance:] + digits[:distance]
    return [int(a) for a, b in zip(digits, ahead, strict=True) if a == b]


def part1(digits: str) -> int:
    """Return the sum of the digits that equal the next one."""
    return sum(matches(digits, 1))


def part2(digits: str) -> int:
    """Return the sum of the digits that equal the opposite one."""
    if len(digits) % 2:
        raise InputError("with an odd number of digits, none has an opposite")
    return sum(matches(digits, len(digits) // 2))
