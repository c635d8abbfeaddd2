"""The letter that each rucksack or group shares, with its priority."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day03 import badge, groups, halves, misplaced, priority


def show_part1(rucksacks: list[str]) -> Iterator[Step]:
    """Yield each rucksack's compartments, and the item type in both."""
    total = 0
    for number, items in enumerate(rucksacks, 1):
        total += (points := priority(item := misplaced(items)))
        title = f"Line {number}: {' '.join(halves(items))}"
        yield Step(title, {"in both": item, "priority": points, "total": total})


def show_part2(rucksacks: list[str]) -> Iterator[Step]:
    """Yield each group's badge."""
    total = 0
    for number, group in enumerate(groups(rucksacks), 1):
        total += (points := priority(item := badge(group)))
        title = f"Lines {3 * number - 2} to {3 * number}"
        yield Step(title, {"badge": item, "priority": points, "total": total})
