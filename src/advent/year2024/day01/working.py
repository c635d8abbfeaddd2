"""Each pair's distance, and each left number's share of the similarity score."""

from collections import Counter
from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2024.day01 import Columns, part1


def show_part1(columns: Columns) -> Iterator[Step]:
    """Yield the pairs, smallest first."""
    total, (left, right) = 0, map(sorted, columns)
    for rank, (a, b) in enumerate(zip(left, right, strict=True), 1):
        total += (distance := part1(([a], [b])))
        values = {"left": a, "right": b, "distance": distance, "total": total}
        yield Step(f"Pair {rank}", values)


def show_part2(columns: Columns) -> Iterator[Step]:
    """Yield the left numbers, in the order of the input."""
    score, counts = 0, Counter(columns[1])
    for line, number in enumerate(columns[0], 1):
        score += number * counts[number]
        values = {"left": number, "times on the right": counts[number], "score": score}
        yield Step(f"Line {line}", values)
