r"""Compare the ends of two ranges, and never list their members.

With both ends included, $[a, b]$ contains $[c, d]$ when $a \le c$ and $d \le b$, and
the two overlap when $a \le d$ and $c \le b$. Part one counts the pairs with containment
in either direction, and part two those that overlap.

**Cost.** $O(n)$ time and memory, for $n$ pairs.
"""

import re
from typing import NamedTuple


class Range(NamedTuple):
    """The sections from `first` to `last`, with both included."""

    first: int
    last: int


def parse(text: str) -> list[tuple[Range, Range]]:
    """Return the two ranges on each line."""
    pairs = []
    for line in text.splitlines():
        a, b, c, d = map(int, re.findall(r"\d+", line))
        pairs.append((Range(a, b), Range(c, d)))
    return pairs


def contains(outer: Range, inner: Range) -> bool:
    """Return whether every section of `inner` is in `outer`."""
    return outer.first <= inner.first and inner.last <= outer.last


def part1(pairs: list[tuple[Range, Range]]) -> int:
    """Return the number of pairs in which either range contains the other."""
    return sum(contains(a, b) or contains(b, a) for a, b in pairs)


def overlaps(a: Range, b: Range) -> bool:
    """Return whether some section is in both ranges."""
    return a.first <= b.last and b.first <= a.last


def part2(pairs: list[tuple[Range, Range]]) -> int:
    """Return the number of pairs whose ranges overlap."""
    return sum(overlaps(a, b) for a, b in pairs)
