"""The shortest and the longest winning hold of each race."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2023.day06 import Sheet, long_race


def describe_race(time: int, record: int) -> Step:
    """Return the ends of a race's run of wins, which a binary search finds at once."""
    first, high = 0, time // 2 + 1
    while first < high:
        hold = (first + high) // 2
        wins = hold * (time - hold) > record
        first, high = (first, hold) if wins else (hold + 1, high)
    ways = max(0, time - 2 * first + 1)
    holds = f"{first} to {time - first}" if ways else "none"
    return Step(f"Time {time}, record {record}", {"winning holds": holds, "ways": ways})


def show_part1(sheet: Sheet) -> Iterator[Step]:
    """Yield each race."""
    yield from map(describe_race, map(int, sheet.times), map(int, sheet.records))


def show_part2(sheet: Sheet) -> Iterator[Step]:
    """Yield the one long race."""
    yield describe_race(*long_race(sheet))
