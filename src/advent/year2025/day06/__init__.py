"""Transpose the worksheet: by words for part one, and by characters for part two.

In part one, the nth word of every line belongs to the nth problem. In part two, each
column of characters is a number, and a blank column ends a problem. Short lines are
padded with spaces. Sums and products don't depend on order, so the columns are read
from left to right.

**Cost.** Linear in the area of the worksheet.
"""

from collections.abc import Iterator
from itertools import groupby, zip_longest
from math import prod

Problem = tuple[str, list[int]]  # the operator and the numbers


def parse(text: str) -> list[str]:
    """Return the lines of the worksheet, as they are written."""
    return text.splitlines()


def read_problems(lines: list[str]) -> Iterator[Problem]:
    """Yield each problem, which has one word from every line."""
    for *numbers, operator in zip(*(line.split() for line in lines), strict=True):
        yield operator, [int(number) for number in numbers]


def calculate(operator: str, numbers: list[int]) -> int:
    """Return the sum or the product of some numbers."""
    return sum(numbers) if operator == "+" else prod(numbers)


def part1(lines: list[str]) -> int:
    """Return the grand total of the problems."""
    return sum(calculate(*problem) for problem in read_problems(lines))


def transpose(rows: list[str]) -> list[str]:
    """Return the columns of some text, as though spaces filled out its short rows."""
    return ["".join(column) for column in zip_longest(*rows, fillvalue=" ")]


def read_downwards(lines: list[str]) -> Iterator[Problem]:
    """Yield each problem, with one number from each of its columns."""
    *rows, foot = lines
    operators = iter(foot.split())
    for blank, columns in groupby(transpose(rows), key=str.isspace):
        if not blank:
            yield next(operators), [int(column.replace(" ", "")) for column in columns]


def part2(lines: list[str]) -> int:
    """Return the grand total when the numbers are written downwards."""
    return sum(calculate(*problem) for problem in read_downwards(lines))
