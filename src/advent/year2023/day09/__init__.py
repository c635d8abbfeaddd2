r"""Extend each sequence by one term, through its table of differences.

Each row of the table holds the differences between neighbours in the row above, and
the table ends at a row of zeros. The next term is the sum of the rows' last entries.
The term before the first is the next term of the reversed sequence. Both are values of
the polynomial of least degree through the given terms, found without division.

**Input.** A row of zeros must appear before the numbers run out. A line may hold up to
500 numbers, and lines needn't be equally long.

**Cost.** $O(nd)$ subtractions for a line of $n$ numbers whose table has $d$ rows.
"""

from collections.abc import Iterator
from operator import sub

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_numbers, read_lines

MAX_LENGTH = 500

History = list[int]


def parse(text: str) -> list[History]:
    """Return the numbers on each line."""
    histories = []
    for line in read_lines(text):
        history = parse_numbers(line, None)
        if len(history) > MAX_LENGTH:
            raise line.error(f"at most {MAX_LENGTH} numbers")
        histories.append(history)
    return histories


def difference_table(history: History) -> Iterator[list[int]]:
    """Yield the history and its rows of differences, up to but without the zeros."""
    row = history
    while any(row):
        yield row
        row = list(map(sub, row[1:], row))
    if not row:
        raise InputError(
            f"the differences of the history with ends {history[0]} and {history[-1]}"
            " never reach a row of zeros (is the line complete?)"
        )


def next_value(history: History) -> int:
    """Return the value that follows a history."""
    return sum(row[-1] for row in difference_table(history))


def part1(histories: list[History]) -> int:
    """Return the sum of the values that follow the histories."""
    return sum(map(next_value, histories))


def part2(histories: list[History]) -> int:
    """Return the sum of the values that precede the histories."""
    return sum(next_value(history[::-1]) for history in histories)
