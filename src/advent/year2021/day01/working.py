"""Each comparison, with the count of increases up to there."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day01 import part1, part2


def show_part1(depths: list[int]) -> Iterator[Step]:
    """Yield each depth beside the one before, and then the sea floor."""
    increases = 0
    for line in range(2, len(depths) + 1):
        before, depth = depths[line - 2 : line]
        increases += part1([before, depth])
        values = {"before": before, "depth": depth, "increases": increases}
        yield Step(f"Line {line}", values)
    floor = {"sea floor": [list(enumerate(depths, 1))]}
    yield Step("The whole sweep", {"increases": increases}, lines=floor)


def show_part2(depths: list[int]) -> Iterator[Step]:
    """Yield each window's sum beside the one before."""
    increases = 0
    for line in range(4, len(depths) + 1):
        four = depths[line - 4 : line]
        increases += part2(four)
        values = {"before": sum(four[:3]), "sum": sum(four[1:]), "increases": increases}
        yield Step(f"Lines {line - 2} to {line}", values)
    yield Step("In all", {"increases": increases})
