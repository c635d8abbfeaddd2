"""Find the first bad step of a report, and try removing only its two ends.

A report is safe if it, or its reverse, climbs by 1 to 3 at every step. A removal that
touches neither end of a bad step leaves that step in place, so part two has two
candidates in each direction, however long the report is.

**Input.** Each line has two or more whole numbers, with single spaces between them.

**Cost.** Linear in the number of levels: at most six passes over each report.
"""

from advent.toolkit.parsing import read_lines

Report = list[int]


def parse(text: str) -> list[Report]:
    """Return each line's levels."""
    lines = read_lines(text)
    for line in lines:
        line.match(r"(\d+(?: \d+)+)", "two or more levels, like '4 6 7'")
    return [[int(level) for level in line.text.split()] for line in lines]


def first_fault(levels: Report) -> int | None:
    """Return the index of the first level that isn't 1 to 3 above the one before."""
    for index in range(1, len(levels)):
        if not 1 <= levels[index] - levels[index - 1] <= 3:
            return index
    return None


def climbs(levels: Report) -> bool:
    """Return whether every step goes up by 1 to 3."""
    return first_fault(levels) is None


def part1(reports: list[Report]) -> int:
    """Return the number of safe reports."""
    return sum(climbs(levels) or climbs(levels[::-1]) for levels in reports)


def nearly_climbs(levels: Report) -> bool:
    """Return whether the levels climb once at most one of them is removed."""
    fault = first_fault(levels)
    if fault is None:
        return True
    return any(climbs(levels[:i] + levels[i + 1 :]) for i in (fault - 1, fault))


def part2(reports: list[Report]) -> int:
    """Return the number of reports that are safe, or one removal away from it."""
    return sum(
        nearly_climbs(levels) or nearly_climbs(levels[::-1]) for levels in reports
    )
