r"""Count the zeros of a turn from its two ends, in $O(n)$ time for $n$ turns.

With the dial unrolled into a number line, every multiple of 100 reads as 0. The
integers from $a$ to $b$ inclusive hold
$\lfloor b/100 \rfloor - \lfloor (a - 1)/100 \rfloor$ of them.
"""

from itertools import accumulate, pairwise

from advent.year2025.day01 import DIAL, START


def positions(turns: list[int]) -> list[int]:
    """Return the start and the total after each turn, without wrapping round."""
    return list(accumulate(turns, initial=START))


def zeros_reached(before: int, after: int) -> int:
    """Return how many clicks of one turn bring the dial to 0."""
    low, high = (before + 1, after) if after > before else (after, before - 1)
    return high // DIAL - (low - 1) // DIAL


def part2(turns: list[int]) -> int:
    """Return the number of clicks that end on 0."""
    return sum(zeros_reached(*turn) for turn in pairwise(positions(turns)))
