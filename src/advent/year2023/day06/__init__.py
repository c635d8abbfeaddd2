r"""Count the whole solutions of a quadratic inequality with an integer square root.

Holding for $h$ out of $T$ beats the record $D$ when $h(T - h) \ge D + 1$. With
$g = 2h - T$, this is

$$
g^2 \le T^2 - 4(D + 1).
$$

If the right side is negative, nothing wins. Otherwise let $r$ be its square root,
rounded down. The winners are the $g$ from $-r$ to $r$ with the parity of $T$: there are
$r + 1$ when $r$ has that parity too, and $r$ when it hasn't. No float is involved.

**Input.** As many times as distances, and at most 1,000 digits in each line.

**Cost.** One square root a race, whatever its length.
"""

from math import isqrt, prod
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines


class Sheet(NamedTuple):
    """The races' durations and record distances, as they are written."""

    times: list[str]
    records: list[str]


def parse_row(line: Line, label: str) -> list[str]:
    """Return the numerals that follow a label."""
    [row] = line.match(rf"{label}:((?: +\d+)+)", f"'{label}:' and some numbers")
    if len(row.replace(" ", "")) > 1000:
        raise line.error("at most 1,000 digits")
    return row.split()


def parse(text: str) -> Sheet:
    """Return the two rows of the table."""
    first, *others = read_lines(text)
    times = parse_row(first, "Time")
    if len(others) != 1:
        raise InputError(f"expected two lines, found {len(others) + 1}")
    records = parse_row(others[0], "Distance")
    if len(times) != len(records):
        raise others[0].error("as many distances as times")
    return Sheet(times, records)


def count_wins(time: int, record: int) -> int:
    """Return how many whole holding times beat a race's record."""
    room = time * time - 4 * (record + 1)
    if room < 0:
        return 0
    widest = isqrt(room)
    return widest + 1 if widest % 2 == time % 2 else widest


def part1(sheet: Sheet) -> int:
    """Return the product of the numbers of ways to win each race."""
    races = zip(sheet.times, sheet.records, strict=True)
    return prod(count_wins(int(time), int(record)) for time, record in races)


def part2(sheet: Sheet) -> int:
    """Return the number of ways to win, when each row is one long number."""
    return count_wins(int("".join(sheet.times)), int("".join(sheet.records)))
