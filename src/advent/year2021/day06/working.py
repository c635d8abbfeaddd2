"""The nine counts and their total, day by day."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2021.day06 import Census, next_day


def show_part1(census: Census, *, days: int) -> Iterator[Step]:
    """Yield the census at the start, and after each day."""
    for day in range(days + 1):
        title = f"After day {day}" if day else "At the start"
        yield Step(title, {"fish": sum(census), "with timers 0 to 8": census})
        census = next_day(census)


def show_part2(census: Census, *, days: int) -> Iterator[Step]:
    """Yield the same for part two's days."""
    return show_part1(census, days=days)
