"""Each problem as it is read, from left to right, with its result."""

from collections.abc import Iterable, Iterator

from advent.toolkit.steps import Step
from advent.year2025.day06 import Problem, calculate, read_downwards, read_problems


def results(problems: Iterable[Problem]) -> Iterator[Step]:
    """Yield each problem's result, and the total up to there."""
    total = 0
    for operator, numbers in problems:
        total += (result := calculate(operator, numbers))
        title = f" {operator} ".join(map(str, numbers))
        yield Step(title, {"result": result, "total so far": total})


def show_part1(lines: list[str]) -> Iterator[Step]:
    """Yield the problems as read across."""
    yield from results(read_problems(lines))


def show_part2(lines: list[str]) -> Iterator[Step]:
    """Yield the problems as read downwards."""
    yield from results(read_downwards(lines))
