r"""Count the whole solutions of a quadratic inequality with an integer square root.

Holding for $h$ out of $T$ beats the record $D$ when $h(T - h) \ge D + 1$. With
$g = 2h - T$, this is

$$
g^2 \le T^2 - 4(D + 1).
$$

If the right side is negative, nothing wins. Otherwise let $r$ be its square root,
rounded down. The winners are the $g$ from $-r$ to $r$ with the parity of $T$: there are
$r + 1$ when $r$ has that parity too, and $r$ when it hasn't. No float is involved.

**Cost.** One square root a race, whatever its length.
"""

from math import isqrt, prod

from advent.year2023.day06 import Sheet, long_race


def wins_by_formula(time: int, record: int) -> int:
    """Return how many holding times beat a race's record."""
    room = time * time - 4 * (record + 1)
    if room < 0:
        return 0
    widest = isqrt(room)
    return widest + 1 if widest % 2 == time % 2 else widest


def part1(sheet: Sheet) -> int:
    """Return the product of the numbers of ways to win each race."""
    return prod(map(wins_by_formula, map(int, sheet.times), map(int, sheet.records)))


def part2(sheet: Sheet) -> int:
    """Return the number of ways to win the long race."""
    return wins_by_formula(*long_race(sheet))
