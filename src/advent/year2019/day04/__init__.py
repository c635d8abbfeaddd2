r"""Generate only the numbers whose digits never fall, and test those.

Such a number is a multiset of six digits from 1 to 9 written in order, and there are
$\binom{14}{6} = 3003$ of them. Equal digits are neighbours in a sorted string, so the
length of a run is the count of its digit. Part one wants a count of at least two, and
part two a count of exactly two.

**Input.** Two numbers of six digits, the lower first. Both belong to the range.

**Cost.** 3,003 candidates a part, however wide the range is.
"""

from itertools import combinations_with_replacement

from advent.toolkit.intervals import parse_span
from advent.toolkit.parsing import read_line


def parse(text: str) -> range:
    """Return the numbers that the password is among."""
    line = read_line(text)
    line.match(r"[1-9]\d{5}-[1-9]\d{5}", "a range like 200000-600000")
    return range(*parse_span(line))


def candidates(numbers: range, length: int = 6) -> list[str]:
    """Return the numbers in a range whose `length` digits never fall."""
    choices = map("".join, combinations_with_replacement("123456789", length))
    return [digits for digits in choices if int(digits) in numbers]


def run_lengths(digits: str) -> set[int]:
    """Return the lengths of the runs of equal digits, which must be sorted."""
    return set(map(digits.count, digits))


def part1(numbers: range) -> int:
    """Return the number of candidates with a run of two or more."""
    return sum(max(run_lengths(digits)) >= 2 for digits in candidates(numbers))


def part2(numbers: range) -> int:
    """Return the number of candidates with a run of exactly two."""
    return sum(2 in run_lengths(digits) for digits in candidates(numbers))
