r"""Try the same numbers, with the hashing done in bulk.

Each part takes the first positive result of
[`leading_zeros`][advent.toolkit.md5.leading_zeros], which tests hundreds of numbers at
a time on every core and reports them in increasing order.

**Cost.** On average $16^z$ hashes for $z$ zeros, in constant memory. The search gives
up after 500 million numbers, which six zeros would need for about one key in $10^{13}$.
"""

from advent.toolkit.md5 import leading_zeros


def mine_in_batches(key: str, zeros: int) -> int:
    """Return the lowest positive number whose hash starts with that many zeros."""
    return next(number for number, _ in leading_zeros(key, zeros) if number > 0)


def part1(key: str, *, zeros: int = 5) -> int:
    """Return the lowest number that gives five zeros."""
    return mine_in_batches(key, zeros)


def part2(key: str, *, zeros: int = 6) -> int:
    """Return the lowest number that gives six zeros."""
    return mine_in_batches(key, zeros)
