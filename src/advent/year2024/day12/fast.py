r"""Cut the rows into runs of one plant, and join the runs that touch with union-find.

Alone, a run of $k$ plots has area $k$, perimeter $2k + 2$ and four sides. Where it lies
under a run of the same plant, each column that they share saves two fences, and each
end at which they line up saves two sides. A region's measures are sums over its runs.

**Cost.** $O(n + r \log r)$ for $n$ plots in $r$ runs.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.disjoint_sets import DisjointSets


class Measures(NamedTuple):
    """Three lists, with each region's totals at one index and 0 elsewhere."""

    areas: list[int]
    perimeters: list[int]
    sides: list[int]


def contacts(
    text: str, starts: tuple[int, ...], ends: tuple[int, ...]
) -> Iterator[tuple[int, int, int, int]]:
    """Yield touching runs of one plant, their shared columns and their aligned ends."""
    stride = len(text.partition("\n")[0]) + 1
    for lower, start in enumerate(starts):
        left, right = start - stride, ends[lower] - stride  # one row up
        for upper in range(bisect_right(ends, left), bisect_left(starts, right)):
            if text[starts[upper]] == text[start]:
                shared = min(right, ends[upper]) - max(left, starts[upper])
                aligned = (left == starts[upper]) + (right == ends[upper])
                yield upper, lower, shared, aligned


def parse(text: str) -> Measures:
    """Return the area, perimeter and number of sides of each region."""
    runs = [run.span() for run in re.finditer(r"(.)\1*", text)]
    starts, ends = zip(*runs, strict=True)
    areas = [end - start for start, end in runs]
    perimeters, sides = [2 * area + 2 for area in areas], [4] * len(runs)
    groups = DisjointSets(len(runs))
    for upper, lower, shared, aligned in contacts(text, starts, ends):
        groups.join(upper, lower)
        perimeters[lower] -= 2 * shared
        sides[lower] -= 2 * aligned
    for run in range(len(runs)):
        if (leader := groups.leader(run)) != run:
            for totals in areas, perimeters, sides:
                totals[leader] += totals[run]
                totals[run] = 0
    return Measures(areas, perimeters, sides)


def part1(measures: Measures) -> int:
    """Return the sum of area times perimeter over the regions."""
    return sum(a * p for a, p in zip(measures.areas, measures.perimeters, strict=True))


def part2(measures: Measures) -> int:
    """Return the sum of area times number of sides over the regions."""
    return sum(a * s for a, s in zip(measures.areas, measures.sides, strict=True))
