"""Each line as its brackets are worked out, and the running total."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day18 import Rule, addition_first, left_to_right, reduce_innermost


def show_lines(homework: list[str], rule: Rule) -> Iterator[Step]:
    """Yield each line's value, with the forms that it takes on the way."""
    total = 0
    for number, line in enumerate(homework, 1):
        forms = [line]
        while "(" in forms[-1]:
            forms.append(reduce_innermost(forms[-1], rule))
        total += (value := rule(forms[-1]))
        values = {"value": value, "total so far": total}
        yield Step(f"Line {number}", values, text="\n= ".join(forms))


def show_part1(homework: list[str]) -> Iterator[Step]:
    """Yield the lines, worked from left to right."""
    yield from show_lines(homework, left_to_right)


def show_part2(homework: list[str]) -> Iterator[Step]:
    """Yield the lines, with addition first."""
    yield from show_lines(homework, addition_first)
