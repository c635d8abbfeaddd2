r"""Sort two columns to pair them by rank, and count one to weigh the other.

Part one adds up the absolute differences between the sorted columns. Part two adds up
each left number times its frequency on the right, read from a `Counter`.

**Input.** Two whole numbers a line, of any width, with spaces between them.

**Cost.** $O(n \log n)$ time for part one and $O(n)$ for part two, for $n$ lines.
"""

from collections import Counter

from advent.toolkit.parsing import read_lines

Columns = tuple[list[int], list[int]]


def parse(text: str) -> Columns:
    """Return the left column and the right column."""
    rows = [line.ints(r"(\d+) +(\d+)", "two numbers") for line in read_lines(text)]
    return [left for left, _ in rows], [right for _, right in rows]


def part1(columns: Columns) -> int:
    """Return the total distance between numbers of equal rank."""
    left, right = columns
    return sum(abs(a - b) for a, b in zip(sorted(left), sorted(right), strict=True))


def part2(columns: Columns) -> int:
    """Return the sum of each left number times its count in the right column."""
    left, right = columns
    counts = Counter(right)
    return sum(number * counts[number] for number in left)
