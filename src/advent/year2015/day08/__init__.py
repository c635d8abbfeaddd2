r"""Measure string literals by rewriting their escapes.

Part one drops the outer quotes and replaces each escape by a single placeholder, in one
pass from the left, so no backslash is read twice. Part two puts a backslash before each
backslash and quote, and adds new quotes. Each part totals the change in length.

**Input.** One double-quoted literal a line, in printable ASCII. The only escapes are
`\\`, `\"`, and `\x` with two hexadecimal digits.

**Cost.** $O(n)$ time and memory for $n$ characters.
"""

import re

from advent.toolkit.parsing import read_lines

ESCAPE = re.compile(r'\\\\|\\"|\\x[0-9a-fA-F]{2}')


def parse(text: str) -> list[str]:
    """Return the literals as they are written, with their quotes."""
    plain = r'(?!["\\])[ -~]'  # printable ASCII, except a quote or a backslash
    literal = rf'("(?:{plain}|{ESCAPE.pattern})*")'
    expected = r"a quoted string whose only escapes are \\, \" and \xNN"
    return [line.match(literal, expected)[0] for line in read_lines(text)]


def decoded_length(literal: str) -> int:
    """Return the number of characters in the string that a literal stands for."""
    return len(ESCAPE.sub("?", literal[1:-1]))


def encode(text: str) -> str:
    """Return the literal that stands for some text."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def part1(literals: list[str]) -> int:
    """Return how much longer the literals are than the strings they stand for."""
    return sum(len(literal) - decoded_length(literal) for literal in literals)


def part2(literals: list[str]) -> int:
    """Return how much longer the literals become when they are encoded again."""
    return sum(len(encode(literal)) - len(literal) for literal in literals)
