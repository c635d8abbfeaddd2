"""The accessible rolls, at the start and in each round."""

from collections import Counter
from collections.abc import Iterator

from advent.toolkit.grid import Point
from advent.toolkit.steps import Step
from advent.year2025.day04 import accessible, removals


def show_part1(rolls: set[Point]) -> Iterator[Step]:
    """Yield the number of accessible rolls in each row, and then a map of them."""
    free, total = accessible(rolls), 0
    by_row = Counter(y for _, y in free)
    for y in sorted({y for _, y in rolls}):
        total += by_row[y]
        yield Step(f"Row {y}", {"accessible": by_row[y], "so far": total})
    points = {"crowded": rolls - free, "accessible": free}
    yield Step("In all", {"rolls": len(rolls), "accessible": len(free)}, points=points)


def show_part2(rolls: set[Point]) -> Iterator[Step]:
    """Yield the rolls that go in each round, and then those that are left."""
    total = 0
    for number, removed in enumerate(removals(rolls), 1):
        rolls, total = rolls - removed, total + len(removed)
        values = {"removed": len(removed), "so far": total}
        yield Step(f"Round {number}", values, points={"stays": rolls, "goes": removed})
    values = {"removed": total, "left": len(rolls)}
    yield Step("In all", values, points={"stays": rolls})
