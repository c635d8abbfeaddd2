r"""Sort two lists to pair them by rank, and count one to weigh the other.

Part one adds up the absolute differences between the sorted lists. Part two adds up
each left number times its frequency on the right, read from a `Counter`.

**Cost.** $O(n \log n)$ time for part one and $O(n)$ for part two, for $n$ lines.
"""

from collections import Counter

Columns = tuple[list[int], list[int]]


def parse(text: str) -> Columns:
    """Return the left list and the right list."""
    numbers = [int(word) for word in text.split()]
    return numbers[0::2], numbers[1::2]


def part1(columns: Columns) -> int:
    """Return the total distance between the sorted lists."""
    left, right = columns
    pairs = zip(sorted(left), sorted(right), strict=True)
    return sum(abs(a - b) for a, b in pairs)


def part2(columns: Columns) -> int:
    """Return the similarity score."""
    left, right = columns
    counts = Counter(right)
    return sum(number * counts[number] for number in left)
