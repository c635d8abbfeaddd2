"""Store a snailfish number as flat lists of values and depths, and follow the rules.

The regular numbers are kept from left to right, each with the count of pairs around it.
The neighbours of an exploding pair are then the entries beside it. Every line of the
input must already be reduced, so no depth ever exceeds 5. Part two adds every ordered
pair of lines.

**Cost.** An addition has at most 32 regular numbers, and so takes bounded time. For $n$
lines, part one makes $n - 1$ additions, and part two $n(n - 1)$.
"""

from functools import reduce
from itertools import permutations
from typing import NamedTuple


class Number(NamedTuple):
    """The regular numbers from left to right, and how many pairs enclose each."""

    values: list[int]
    depths: list[int]


def parse_number(line: str) -> Number:
    """Return the snailfish number on a line."""
    values, depths, depth = [], [], 0
    for symbol in line:
        if symbol == "[":
            depth += 1
        elif symbol == "]":
            depth -= 1
        elif symbol != ",":
            values.append(int(symbol))
            depths.append(depth)
    return Number(values, depths)


def parse(text: str) -> list[Number]:
    """Return the numbers of the homework, in order."""
    return [parse_number(line) for line in text.splitlines()]


def pair_up(left: Number, right: Number) -> Number:
    """Return a new pair of two numbers, not yet reduced."""
    depths = [depth + 1 for depth in left.depths + right.depths]
    return Number(left.values + right.values, depths)


def explode(number: Number) -> bool:
    """Explode the leftmost pair that is too deep, and return whether there was one."""
    values, depths = number
    if 5 not in depths:
        return False
    i = depths.index(5)
    if i > 0:
        values[i - 1] += values[i]
    if i + 2 < len(values):
        values[i + 2] += values[i + 1]
    values[i : i + 2] = [0]
    depths[i : i + 2] = [4]
    return True


def split(number: Number) -> bool:
    """Split the leftmost value of 10 or more, and return whether there was one."""
    values, depths = number
    for i, value in enumerate(values):
        if value >= 10:
            values[i : i + 1] = [value // 2, (value + 1) // 2]
            depths[i : i + 1] = [depths[i] + 1] * 2
            return True
    return False


def add(left: Number, right: Number) -> Number:
    """Return the reduced sum of two numbers."""
    number = pair_up(left, right)
    while explode(number) or split(number):
        pass
    return number


def magnitude(number: Number) -> int:
    """Return the magnitude, by merging each right half with its waiting left half."""
    waiting: dict[int, int] = {}  # depth -> the magnitude of a left half
    for value, depth in zip(number.values, number.depths, strict=True):
        while depth in waiting:
            value = 3 * waiting.pop(depth) + 2 * value
            depth -= 1
        waiting[depth] = value
    return waiting[0]


def part1(numbers: list[Number]) -> int:
    """Return the magnitude of the sum of all the numbers."""
    return magnitude(reduce(add, numbers))


def part2(numbers: list[Number]) -> int:
    """Return the largest magnitude of a sum of two different lines."""
    return max(magnitude(add(a, b)) for a, b in permutations(numbers, 2))
