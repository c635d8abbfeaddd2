"""Reverse stretches of a ring, in a frame that turns with the current position.

The work is in [`knot_hash`][advent.year2017.knot_hash]. Part one ties one knot with
the line's numbers as lengths. Part two hashes the line's characters, so the model is
the line itself, and each part reads it in its own way.

**Input.** One line of at most 1,000 letters, digits, commas and spaces. Part one also
needs it to be a list of lengths, none longer than the ring, which has 2 to 256 marks.

**Cost.** $O(ns)$ for a line of $n$ characters and a ring of $s$ marks, with a factor
of 64 in part two.
"""

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, parse_numbers, read_line
from advent.year2017.knot_hash import knot_hash, tie


def parse(text: str) -> Line:
    """Return the only line, without the white space around it."""
    line = read_line(text)
    [message] = line.match(r"\s*(\w[\w, ]{0,999})", "a short list like 7,0,212")
    return Line(line.number, message)


def part1(line: Line, *, size: int = 256) -> int:
    """Return the product of the first two marks after one round."""
    if not 2 <= size <= 256:
        raise InputError("the ring must have 2 to 256 marks")
    lengths = parse_numbers(line)
    if max(lengths) > size:
        raise line.error(f"lengths of at most {size}")
    first, second = tie(lengths, size)[:2]
    return first * second


def part2(line: Line) -> str:
    """Return the knot hash of the line, in hexadecimal."""
    return knot_hash(line.text).hex()
