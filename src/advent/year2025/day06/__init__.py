"""Cut the worksheet at its blank columns, and read each block across or down.

Transposing the text, padded with spaces, turns its columns into strings. Each run of
them that aren't blank is a problem, which is kept as a rectangle of characters. Part
one reads a number from each of its rows, and part two from each of its columns. Both
operations are commutative, so the order of the numbers is ignored.

**Input.** Trailing spaces may be missing, but leading ones must be intact. A problem
has one number in each row and one operator somewhere beneath its digits. It is at most
50 characters each way, which keeps products short enough to print. Spaces between the
digits of a column are skipped.

**Cost.** Linear in the area of the worksheet.
"""

from collections.abc import Iterable
from itertools import groupby, zip_longest
from math import prod
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_SIDE = 50


class Problem(NamedTuple):
    """The rows of digits, with their spaces, and the operator below them."""

    rows: list[str]
    operator: str


def transpose(rows: Iterable[str]) -> list[str]:
    """Return the columns of some text, as though spaces filled out its short rows."""
    return ["".join(column) for column in zip_longest(*rows, fillvalue=" ")]


def parse_problem(columns: list[str], number: int) -> Problem:
    """Return the problem that is written in some neighbouring columns."""
    *rows, foot = transpose(columns)
    operator = foot.strip()
    if (
        operator not in ("+", "*")
        or not all(row.strip().isdigit() for row in rows)
        or columns[foot.index(operator)].strip() == operator  # no digit above it
    ):
        raise InputError(
            f"problem {number}: expected a number in each row and one operator under"
            " them (is the input whole, and are its spaces unchanged?)"
        )
    if len(columns) > MAX_SIDE:
        raise InputError(f"problem {number} is over {MAX_SIDE} columns wide")
    return Problem(rows, operator)


def parse(text: str) -> list[Problem]:
    """Return the problems from left to right."""
    lines = read_lines(text)
    for line in lines[:-1]:
        line.match(r"[\d ]+", "numbers and spaces")
    lines[-1].match(r"[+* ]+", "a last row of + and * signs")
    if len(lines) > MAX_SIDE:
        raise InputError(f"the worksheet has over {MAX_SIDE} rows")
    runs = groupby(transpose(line.text for line in lines), key=str.isspace)
    blocks = (list(columns) for blank, columns in runs if not blank)
    return [parse_problem(block, number) for number, block in enumerate(blocks, 1)]


def calculate(operator: str, strips: list[str]) -> int:
    """Return the sum or the product of the numbers on some strips of text."""
    numbers = [int(strip.replace(" ", "")) for strip in strips]
    return sum(numbers) if operator == "+" else prod(numbers)


def part1(problems: list[Problem]) -> int:
    """Return the grand total when numbers are written across."""
    return sum(calculate(operator, rows) for rows, operator in problems)


def part2(problems: list[Problem]) -> int:
    """Return the grand total when numbers are written downwards."""
    return sum(calculate(operator, transpose(rows)) for rows, operator in problems)
