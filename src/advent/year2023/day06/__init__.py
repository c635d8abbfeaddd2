r"""Try every holding time, and count those that beat the record.

Holding the button for $h$ out of $T$ milliseconds gives a distance of $h(T - h)$. The
numbers are kept as text, so that part two can join them.

**Cost.** $O(T)$ time for a race of duration $T$, and constant memory.
"""

from math import prod
from typing import NamedTuple


class Sheet(NamedTuple):
    """The races' durations and record distances, as they are written."""

    times: list[str]
    records: list[str]


def parse(text: str) -> Sheet:
    """Return the two rows of the table, without their labels."""
    times, records = text.splitlines()
    return Sheet(times.split()[1:], records.split()[1:])


def count_wins(time: int, record: int) -> int:
    """Return how many holding times beat a race's record."""
    return sum(1 for hold in range(time + 1) if hold * (time - hold) > record)


def part1(sheet: Sheet) -> int:
    """Return the product of the numbers of ways to win each race."""
    races = zip(sheet.times, sheet.records, strict=True)
    return prod(count_wins(int(time), int(record)) for time, record in races)


def long_race(sheet: Sheet) -> tuple[int, int]:
    """Return the duration and the record, when each row is one long number."""
    return int("".join(sheet.times)), int("".join(sheet.records))


def part2(sheet: Sheet) -> int:
    """Return the number of ways to win the long race."""
    return count_wins(*long_race(sheet))
