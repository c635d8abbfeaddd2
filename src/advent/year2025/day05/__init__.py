r"""Merge the ranges into sorted, disjoint spans, then search them and measure them.

A range `a-b` is held as the half-open span $[a, b + 1)$. After merging, the ends of the
spans form one increasing list in which starts and stops alternate, so an ID is fresh
exactly when an odd number of ends are at or below it. Part one finds that number by
bisection. Part two adds up the spans' lengths.

**Input.** Ranges may overlap, nest or repeat, and numbers have up to 100 digits. An ID
that is listed twice counts twice.

**Cost.** $O((r + n) \log r)$ time for $r$ ranges and $n$ IDs, however wide the ranges.
"""

from bisect import bisect_right
from typing import NamedTuple

from advent.toolkit.intervals import Span, merge_spans, parse_span
from advent.toolkit.parsing import read_sections


class Database(NamedTuple):
    """The ranges of fresh IDs as they were given, and the IDs in stock."""

    fresh: list[Span]
    stock: list[int]


def parse(text: str) -> Database:
    """Return the ranges and the IDs."""
    ranges, ids = read_sections(text, "the ranges", "the IDs")
    return Database(
        [parse_span(line) for line in ranges],
        [line.ints(r"(\d+)", "an ID like 27")[0] for line in ids],
    )


def boundaries(spans: list[Span]) -> list[int]:
    """Return the IDs at which freshness switches on or off, in order."""
    return [end for span in merge_spans(spans) for end in span]


def part1(database: Database) -> int:
    """Return how many of the IDs in stock are fresh."""
    ends = boundaries(database.fresh)
    return sum(bisect_right(ends, item) % 2 for item in database.stock)


def part2(database: Database) -> int:
    """Return how many different IDs the ranges cover."""
    return sum(stop - start for start, stop in merge_spans(database.fresh))
