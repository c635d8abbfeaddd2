"""Reduce each row of a table to one number, and add those up.

Part one takes a row's maximum less its minimum. Part two sorts the row, so that in
every pair only the first number can be the divisor, and tests all the pairs.

**Input.** Rows of 2 to 1,000 integers, with tabs or spaces between them. Part two needs
positive numbers, and exactly one quotient from the pairs of a row that divide evenly.

**Cost.** For a row of $k$ numbers, $O(k)$ in part one and $O(k^2)$ in part two.
"""

from itertools import combinations

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, parse_numbers, read_lines

Row = list[int]


def parse_row(line: Line) -> Row:
    """Return the numbers on one line."""
    row = parse_numbers(line, separator=None)
    if not 2 <= len(row) <= 1000:
        raise line.error("a row of 2 to 1,000 numbers")
    return row


def parse(text: str) -> list[Row]:
    """Return the rows, which may differ in length."""
    return [parse_row(line) for line in read_lines(text)]


def part1(rows: list[Row]) -> int:
    """Return the sum of the gaps between each row's extremes."""
    return sum(max(row) - min(row) for row in rows)


def divisible_pairs(row: Row) -> list[tuple[int, int]]:
    """Return the pairs of entries in which the first divides the second."""
    pairs = combinations(sorted(row), 2)
    return [(small, large) for small, large in pairs if large % small == 0]


def part2(rows: list[Row]) -> int:
    """Return the sum of each row's one whole quotient."""
    total = 0
    for number, row in enumerate(rows, 1):
        if min(row) < 1:
            raise InputError(f"row {number} has a number that isn't positive")
        quotients = {large // small for small, large in divisible_pairs(row)}
        if len(quotients) != 1:
            raise InputError(
                f"row {number} has {len(quotients)} whole quotients instead of one"
            )
        total += quotients.pop()
    return total
