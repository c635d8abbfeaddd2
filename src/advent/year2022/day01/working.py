"""Each elf's total, and then the ranking."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day01 import part1, part2


def show_part1(totals: list[int]) -> Iterator[Step]:
    """Yield each elf's total, with the largest up to there."""
    largest = 0
    for number, total in enumerate(totals, 1):
        largest = part1([largest, total])
        yield Step(f"Elf {number}", {"calories": total, "largest so far": largest})


def show_part2(totals: list[int]) -> Iterator[Step]:
    """Yield the leading elves, the runners-up that just miss out, and the sum."""
    ranking = sorted(enumerate(totals, 1), key=lambda elf: elf[1], reverse=True)
    for place, (number, total) in enumerate(ranking[:5], 1):
        yield Step(f"Place {place}", {"elf": number, "calories": total})
    yield Step("The top three", {"calories": part2(totals)})
