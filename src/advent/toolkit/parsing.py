r"""Strict parsing, with errors that name the line and the form it should have.

A puzzle's `check` reads its text through these functions. Leading spaces are kept,
because some puzzles draw with them.

>>> from advent.toolkit.parsing import read_lines
>>> [line.ints(r"(\d+)x(\d+)", "a size like 3x4") for line in read_lines("2x5\n7x\n")]
Traceback (most recent call last):
advent.toolkit.errors.InputError: line 2: expected a size like 3x4, found '7x'
"""

import re
from itertools import groupby
from typing import NamedTuple

from advent.toolkit.errors import InputError


class Line(NamedTuple):
    """A line of input that knows its place in the file."""

    number: int
    text: str

    def error(self, expected: str) -> InputError:
        """Return the error for a line that isn't what was expected."""
        found = repr(self.text[:60]) + "..." * (len(self.text) > 60)
        doubt = " (is this the right day's input?)" if self.number == 1 else ""
        return InputError(
            f"line {self.number}: expected {expected}, found {found}{doubt}"
        )

    def match(self, pattern: str, expected: str) -> tuple[str, ...]:
        """Return the groups of a pattern that the whole line must fit."""
        found = re.fullmatch(pattern, self.text, re.ASCII)
        if not found:
            raise self.error(expected)
        groups = found.groups("")
        # int() refuses very long numbers with an error that names no line.
        if len(self.text) > 100 and re.search(r"(?<!\d)\d{101}", " ".join(groups)):
            raise self.error("numbers of at most 100 digits")
        return groups

    def ints(self, pattern: str, expected: str) -> list[int]:
        """Return the groups of a pattern that the whole line must fit, as numbers."""
        return [int(group) for group in self.match(pattern, expected)]


def read_lines(text: str) -> list[Line]:
    r"""Return the lines from the first that isn't blank to the last.

    >>> read_lines("\r\n one \r\n\r\n")
    [Line(number=2, text=' one')]
    """
    rows = text.rstrip().splitlines()
    if not rows:
        raise InputError("the input is empty")
    first = next(index for index, row in enumerate(rows) if row.strip())
    return [Line(n, row.rstrip()) for n, row in enumerate(rows[first:], first + 1)]


def check_lines(text: str, pattern: str, expected: str) -> None:
    r"""Refuse the first line that doesn't fit a pattern. It is quick if all of them do.

    >>> check_lines("2x5\n7x\n", r"\d+x\d+", "a size like 3x4")
    Traceback (most recent call last):
    InputError: line 2: expected a size like 3x4, found '7x'
    """
    rows, fits = text.splitlines(), re.compile(pattern, re.ASCII).fullmatch
    if max(map(len, rows)) > 100 or not all(map(fits, rows)):
        for line in read_lines(text):
            line.match(f"({pattern})", expected)


def read_line(text: str) -> Line:
    r"""Return the only line of a one-line input.

    >>> read_line("3,4\n").text
    '3,4'
    """
    first, *others = read_lines(text)
    if others:
        raise InputError(
            f"expected one line, found {len(others) + 1}"
            " (is this the right day's input?)"
        )
    return first


def read_key(text: str, name: str) -> str:
    r"""Return an input that is one short word, which errors call by the given name.

    >>> read_key("tinsel\n", "a salt")
    'tinsel'
    """
    expected = f"{name} of 3 to 8 lower-case letters"
    [key] = read_line(text).match(r"([a-z]{3,8})", expected)
    return key


def read_blocks(text: str) -> list[list[Line]]:
    r"""Return the runs of lines that blank lines separate.

    >>> [len(block) for block in read_blocks("a\nb\n\n\nc\n")]
    [2, 1]
    """
    runs = groupby(read_lines(text), key=lambda line: bool(line.text))
    return [list(lines) for filled, lines in runs if filled]


def read_sections(text: str, *names: str) -> list[list[Line]]:
    r"""Return one block of lines for each name, for an input in fixed sections.

    >>> rules, words = read_sections("a -> b\n\nab\nba\n", "the rules", "the words")
    >>> [line.text for line in words]
    ['ab', 'ba']
    """
    blocks = read_blocks(text)
    if len(blocks) != len(names):
        raise InputError(
            f"expected {len(names)} sections with a blank line between them"
            f" ({', '.join(names)}), found {len(blocks)}"
            " (is this the right day's input, and all of it?)"
        )
    return blocks


def parse_numbers(line: Line, separator: str | None = ",") -> list[int]:
    """Return a line's integers; a separator of None stands for any run of spaces.

    >>> parse_numbers(Line(1, "3,-4, 5")), parse_numbers(Line(1, " 6  7"), None)
    ([3, -4, 5], [6, 7])
    """
    items = line.text.split(separator) or [""]
    is_number = re.compile(r" *-?[0-9]{1,100} *").fullmatch
    for place, item in enumerate(items, 1):
        if not is_number(item):
            between = repr(separator) if separator else "spaces"
            expected = f"a whole number as item {place} of a list split by {between}"
            raise Line(line.number, item).error(expected)
    return [int(item) for item in items]


def parse_grid(lines: list[Line], symbols: str) -> list[str]:
    r"""Return the rows of a rectangle that is drawn with the given symbols only.

    >>> parse_grid(read_lines("#..\n.#.\n"), "#.")
    ['#..', '.#.']
    """
    width, allowed = len(lines[0].text), set(symbols)
    for line in lines:
        if not allowed.issuperset(line.text):
            raise line.error(f"a row made of the characters {symbols!r}")
        if len(line.text) != width:
            raise line.error(f"a row as long as the first ({width} characters)")
    return [line.text for line in lines]
