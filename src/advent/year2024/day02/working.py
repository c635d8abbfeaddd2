"""Each report's steps, and the shorter report that the Problem Dampener finds."""

from collections.abc import Iterator
from itertools import pairwise

from advent.toolkit.steps import Step
from advent.year2024.day02 import Report, is_safe, removals


def show_part1(reports: list[Report]) -> Iterator[Step]:
    """Yield each report with its steps and its verdict."""
    count = 0
    for report in reports:
        count += (safe := is_safe(report))
        steps = " ".join(f"{b - a:+}" for a, b in pairwise(report))
        values = {"steps": steps, "safe": "yes" if safe else "no", "count": count}
        yield Step(" ".join(map(str, report)), values)


def show_part2(reports: list[Report]) -> Iterator[Step]:
    """Yield each report with its first safe form, if it has one."""
    count = 0
    for report in reports:
        safe: Report = next(filter(is_safe, [report, *removals(report)]), [])
        count += bool(safe)
        values = {"safe as": " ".join(map(str, safe)) or "never", "count": count}
        yield Step(" ".join(map(str, report)), values)
