"""Transpose the messages, and take the commonest or rarest letter of each column.

Each column becomes a `Counter`. Both parts pick one letter from each, and differ only
in whether they want the largest count or the smallest. A letter that is absent from a
column has no count, and so is never the rarest.

**Input.** Two or more lower-case lines of one length. The puzzle has no rule for ties,
so a part refuses a column in which several letters share the count that it wants.

**Cost.** Linear in the number of letters.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_grid, read_lines

Tally = Counter[str]


def parse(text: str) -> list[Tally]:
    """Return how often each letter occurs in each column."""
    messages = parse_grid(read_lines(text), ascii_lowercase)
    if len(messages) == 1:
        raise InputError("expected several lines (is this the right day's input?)")
    return [Counter(column) for column in zip(*messages, strict=True)]


def recover(tallies: list[Tally], choose: Callable[[Iterable[int]], int]) -> str:
    """Return, for each column, the letter whose count `choose` picks."""
    message = []
    for column, tally in enumerate(tallies, 1):
        wanted = choose(tally.values())
        letters = [letter for letter, count in tally.items() if count == wanted]
        if len(letters) > 1:
            raise InputError(f"column {column} has a tie between {', '.join(letters)}")
        message += letters
    return "".join(message)


def part1(tallies: list[Tally]) -> str:
    """Return the message made of each column's commonest letter."""
    return recover(tallies, max)


def part2(tallies: list[Tally]) -> str:
    """Return the message made of each column's rarest letter."""
    return recover(tallies, min)
