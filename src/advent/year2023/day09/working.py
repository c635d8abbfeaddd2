"""Each history's table of differences, and the value that it predicts."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day09 import difference_table, part1, part2


def show_part1(histories: list[list[int]]) -> Iterator[Step]:
    """Yield each history's next value, with the whole of its table."""
    total = 0
    for line, history in enumerate(histories, 1):
        total += (value := part1([history]))
        table = "\n".join(" ".join(map(str, row)) for row in difference_table(history))
        yield Step(f"Line {line}", {"next value": value, "sum": total}, table)


def show_part2(histories: list[list[int]]) -> Iterator[Step]:
    """Yield each history's previous value, with the first entry of each row."""
    total = 0
    for line, history in enumerate(histories, 1):
        total += (value := part2([history]))
        firsts = [row[0] for row in difference_table(history)]
        values = {"first entries": firsts, "previous value": value, "sum": total}
        yield Step(f"Line {line}", values)
