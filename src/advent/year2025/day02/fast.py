r"""Sum the repeated numbers in a range as arithmetic series, without listing them.

The $n$-digit numbers that repeat a block of $k$ digits are the $n$-digit multiples of
$(10^n - 1)/(10^k - 1)$. Each range is cut into pieces of one length, where the sum
$T(k)$ of those multiples has a closed form. Part one takes $T(n/2)$. Part two adds up
$E(k)$, the sum of the numbers whose *shortest* block has $k$ digits, over the divisors
$k < n$ of $n$:

$$
E(k) = T(k) - \sum_{d \mid k,\; d < k} E(d).
$$

**Cost.** One sort of the ranges, and then one series for each divisor of each length
in each range. The widths of the ranges play no other part.
"""

from collections.abc import Iterator

from advent.toolkit.intervals import Span, merge_spans


def split_by_length(ranges: list[range]) -> Iterator[tuple[Span, int]]:
    """Yield pieces whose IDs are all equally long, each with that length."""
    for start, stop in merge_spans((ids.start, ids.stop) for ids in ranges):
        while start < stop:
            length = len(str(start))
            yield (start, min(stop, 10**length)), length
            start = 10**length


def repeats(piece: Span, length: int, block: int) -> range:
    """Return the IDs of a piece that are copies of their first `block` digits."""
    start, stop = piece
    step = (10**length - 1) // (10**block - 1)
    return range(start + -start % step, stop, step)


def total(ids: range) -> int:
    """Return `sum(ids)` without a loop."""
    if not ids:
        return 0
    first, last = ids[0], ids[-1]
    count = (last - first) // ids.step + 1  # len() fails on a very long range.
    return count * (first + last) // 2


def totals_by_shortest_block(piece: Span, length: int) -> dict[int, int]:
    """Return, for each block size, the sum of the IDs that have no shorter block."""
    totals: dict[int, int] = {}
    for block in range(1, length // 2 + 1):
        if length % block == 0:
            counted = sum(totals[size] for size in totals if block % size == 0)
            totals[block] = total(repeats(piece, length, block)) - counted
    return totals


def part1(ranges: list[range]) -> int:
    """Return the sum of the IDs that are one block written twice."""
    return sum(
        total(repeats(piece, length, length // 2))
        for piece, length in split_by_length(ranges)
        if length % 2 == 0
    )


def part2(ranges: list[range]) -> int:
    """Return the sum of the IDs that are one block written twice or more."""
    return sum(
        sum(totals_by_shortest_block(piece, length).values())
        for piece, length in split_by_length(ranges)
    )
