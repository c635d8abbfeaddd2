"""Test the steps between a report's levels, and try leaving out each level in turn.

A report is safe if its steps all lie within 1 to 3, or all within -3 to -1. A safe
report stays safe without its first level, so part two needs no separate case for it.

**Cost.** $O(k)$ for a report of $k$ levels in part one, and $O(k^2)$ in part two.
"""

from itertools import pairwise

Report = list[int]


def parse(text: str) -> list[Report]:
    """Return each report's levels."""
    return [list(map(int, line.split())) for line in text.splitlines()]


def is_safe(report: Report) -> bool:
    """Return whether the levels all rise, or all fall, by 1 to 3."""
    allowed = (1, 2, 3) if report[0] < report[-1] else (-1, -2, -3)
    for a, b in pairwise(report):
        step = b - a
        if step not in allowed:
            return False
    return True


def part1(reports: list[Report]) -> int:
    """Return the number of safe reports."""
    return sum(is_safe(report) for report in reports)


def removals(report: Report) -> list[Report]:
    """Return every copy of a report that has one level left out."""
    return [report[:i] + report[i + 1 :] for i in range(len(report))]


def part2(reports: list[Report]) -> int:
    """Return the number of reports that are safe with the Problem Dampener."""
    return sum(any(map(is_safe, removals(report))) for report in reports)
