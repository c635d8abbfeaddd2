"""Each entry's output lengths, and then its decoded patterns."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day08 import Entry, decode, part1


def show_part1(entries: list[Entry]) -> Iterator[Step]:
    """Yield the lengths of each entry's outputs, and how many of them count."""
    total = 0
    for number, entry in enumerate(entries, 1):
        total += (count := part1([entry]))
        lengths = " ".join(str(len(output)) for output in entry[1])
        values = {"output lengths": lengths, "counted": count, "total": total}
        yield Step(f"Entry {number}", values)


def show_part2(entries: list[Entry]) -> Iterator[Step]:
    """Yield the digits of each entry's ten patterns, and of its output."""
    total = 0
    for number, (patterns, outputs) in enumerate(entries, 1):
        digits, value = " ".join(decode(patterns, patterns)), decode(patterns, outputs)
        total += int(value)
        values = {"the ten patterns": digits, "output value": value, "total": total}
        yield Step(f"Entry {number}", values)
