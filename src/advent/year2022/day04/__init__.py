r"""Compare the ends of two ranges, and never list their members.

With both ends included, $[a, b]$ contains $[c, d]$ when $a \le c$ and $d \le b$, and
the two overlap when $a \le d$ and $c \le b$. Part one counts the pairs with containment
in either direction, and part two those that overlap.

**Input.** A range may be of any length, but must not end before it starts.

**Cost.** $O(n)$ time and memory, for $n$ pairs.
"""

from typing import NamedTuple

from advent.toolkit.parsing import Line, read_lines


class Range(NamedTuple):
    """The sections from `first` to `last`, with both included."""

    first: int
    last: int


Pair = tuple[Range, Range]


def parse_pair(line: Line) -> Pair:
    """Return the two ranges on a line."""
    a, b, c, d = line.ints(r"(\d+)-(\d+),(\d+)-(\d+)", "two ranges like '3-9,5-12'")
    if a > b or c > d:
        raise line.error("ranges that give their lower end first")
    return Range(a, b), Range(c, d)


def parse(text: str) -> list[Pair]:
    """Return the pairs of ranges."""
    return [parse_pair(line) for line in read_lines(text)]


def contains(outer: Range, inner: Range) -> bool:
    """Return whether every section of `inner` is in `outer`."""
    return outer.first <= inner.first and inner.last <= outer.last


def part1(pairs: list[Pair]) -> int:
    """Return the number of pairs in which either range contains the other."""
    return sum(contains(a, b) or contains(b, a) for a, b in pairs)


def overlaps(a: Range, b: Range) -> bool:
    """Return whether some section is in both ranges."""
    return a.first <= b.last and b.first <= a.last


def part2(pairs: list[Pair]) -> int:
    """Return the number of pairs whose ranges overlap."""
    return sum(overlaps(a, b) for a, b in pairs)
