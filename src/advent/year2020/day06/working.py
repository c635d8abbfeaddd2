"""The questions that count in each group, and the running total."""

from collections.abc import Iterable, Iterator

from advent.toolkit.steps import Step
from advent.year2020.day06 import Group, anyone, everyone


def tally(counted: Iterable[set[str]]) -> Iterator[Step]:
    """Yield a row for each group's set of questions."""
    total = 0
    for number, questions in enumerate(counted, 1):
        total += len(questions)
        letters = "".join(sorted(questions)) or "(none)"
        values = {"questions": letters, "count": len(questions), "total": total}
        yield Step(f"Group {number}", values)


def show_part1(groups: list[Group]) -> Iterator[Step]:
    """Yield each group's union."""
    yield from tally(map(anyone, groups))


def show_part2(groups: list[Group]) -> Iterator[Step]:
    """Yield each group's intersection."""
    yield from tally(map(everyone, groups))
