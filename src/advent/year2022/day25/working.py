"""Each numeral's value, and then the digits of the total from the right."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day25 import from_snafu, to_snafu


def show_part1(numerals: list[str]) -> Iterator[Step]:
    """Yield each line in decimal, and each step of writing the total."""
    total = 0
    for line, numeral in enumerate(numerals, 1):
        total += (value := from_snafu(numeral))
        yield Step(f"Line {line}", {"SNAFU": numeral, "decimal": value, "total": total})
    answer = to_snafu(total)
    for place, end in enumerate(range(len(answer), 0, -1), 1):
        values = {"left to write": from_snafu(answer[:end]), "digit": answer[end - 1]}
        yield Step(f"Digit {place} from the right", values)
    yield Step("The total", {"decimal": total, "SNAFU": answer})
