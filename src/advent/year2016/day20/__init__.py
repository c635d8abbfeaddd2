r"""Merge the blocked ranges in sorted order, and read the gaps between them.

Each line becomes a half-open span. One more span just outside each end of the address
space makes every run of allowed addresses a gap between two merged spans. Part one is
the start of the first gap, and part two is the sum of the gaps' lengths.

**Input.** Ranges may overlap, nest, touch or repeat, and need not cover either end of
the address space. None may run backwards or pass the highest address.

**Cost.** $O(n \log n)$ time and $O(n)$ memory for $n$ ranges, whatever their lengths.
"""

from itertools import pairwise

from advent.toolkit.errors import InputError
from advent.toolkit.intervals import Span, merge_spans, parse_span
from advent.toolkit.parsing import read_lines


def parse(text: str) -> list[Span]:
    """Return the blocked ranges, each with a stop that is one past its last address."""
    return [parse_span(line) for line in read_lines(text)]


def allowed(blocked: list[Span], highest: int) -> list[Span]:
    """Return the runs of addresses from 0 to `highest` that are free, in order."""
    if any(stop > highest + 1 for _, stop in blocked):
        raise InputError(f"a range goes past the highest address, {highest}")
    fences = [(-1, 0), (highest + 1, highest + 2)]
    merged = merge_spans(blocked + fences)
    return [(stop, start) for (_, stop), (start, _) in pairwise(merged)]


def part1(blocked: list[Span], *, highest: int = 4_294_967_295) -> int:
    """Return the lowest address that is allowed."""
    gaps = allowed(blocked, highest)
    if not gaps:
        raise InputError("every address is blocked")
    return gaps[0][0]


def part2(blocked: list[Span], *, highest: int = 4_294_967_295) -> int:
    """Return the number of addresses that are allowed."""
    return sum(stop - start for start, stop in allowed(blocked, highest))
