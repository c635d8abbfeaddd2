r"""Extend each history by one value, through its table of differences.

Each row of the table holds the differences between neighbours in the row above, and
the table ends at a row of zeros. The next value is the sum of the rows' last entries.
The value before the first is the next value of the reversed history. Both lie on the
polynomial of least degree through the given values, and are found without division.

**Cost.** $O(nd)$ subtractions for a line of $n$ numbers whose table has $d$ rows.
"""

from itertools import pairwise


def parse(text: str) -> list[list[int]]:
    """Return the history on each line."""
    return [list(map(int, line.split())) for line in text.splitlines()]


def difference_table(history: list[int]) -> list[list[int]]:
    """Return the history and its rows of differences, down to a row of zeros."""
    table = [history]
    while any(table[-1]):
        table.append([b - a for a, b in pairwise(table[-1])])
    return table


def next_value(history: list[int]) -> int:
    """Return the value that follows a history."""
    return sum(row[-1] for row in difference_table(history))


def part1(histories: list[list[int]]) -> int:
    """Return the sum of the values that follow the histories."""
    return sum(next_value(history) for history in histories)


def part2(histories: list[list[int]]) -> int:
    """Return the sum of the values that precede the histories."""
    return sum(next_value(history[::-1]) for history in histories)
