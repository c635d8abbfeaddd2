"""Each line's digits and calibration value."""

from collections.abc import Callable, Iterator

from advent.toolkit.steps import Step
from advent.year2023.day01 import calibration_value, digits_in, digits_with_words


def rows(lines: list[str], find_digits: Callable[[str], list[str]]) -> Iterator[Step]:
    """Yield each line with its digits, its value and the sum up to there."""
    total = 0
    for number, line in enumerate(lines, 1):
        digits = find_digits(line)
        value = calibration_value(digits)
        total += value
        row = {"text": line, "digits": " ".join(digits), "value": value, "sum": total}
        yield Step(f"Line {number}", row)


def show_part1(lines: list[str]) -> Iterator[Step]:
    """Yield a row for each line."""
    return rows(lines, digits_in)


def show_part2(lines: list[str]) -> Iterator[Step]:
    """Yield a row for each line, with its words read as digits."""
    return rows(lines, digits_with_words)
