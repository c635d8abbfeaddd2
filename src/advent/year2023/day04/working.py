"""Each card's points, and then its copies."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day04 import count_copies, part1


def show_part1(matches: list[int]) -> Iterator[Step]:
    """Yield each card's matches and points."""
    total = 0
    for card, count in enumerate(matches, 1):
        total += (points := part1([count]))
        yield Step(f"Card {card}", {"matches": count, "points": points, "sum": total})


def show_part2(matches: list[int]) -> Iterator[Step]:
    """Yield how many there are of each card, the original included."""
    total = 0
    for index, copies in enumerate(count_copies(matches)):
        total += copies
        values = {"matches": matches[index], "copies": copies, "sum": total}
        yield Step(f"Card {index + 1}", values)
