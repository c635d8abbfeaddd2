r"""Find each ingredient among the merged ranges by binary search.

The IDs at which freshness switches on and off form one sorted list. An ID is fresh
exactly when an odd number of them are at or below it.

**Cost.** $O((r + n) \log r)$ for $r$ ranges and $n$ ingredients.
"""

from bisect import bisect_right

from advent.year2025.day05 import Database, Range, merge


def boundaries(ranges: list[Range]) -> list[int]:
    """Return the IDs at which freshness switches on or off, in order."""
    return [end for first, last in merge(ranges) for end in (first, last + 1)]


def part1(database: Database) -> int:
    """Return how many of the ingredients in stock are fresh."""
    ends = boundaries(database.fresh)
    return sum(bisect_right(ends, ingredient) % 2 for ingredient in database.stock)
