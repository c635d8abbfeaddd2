r"""Unroll the dial into a number line, on which every multiple of 100 reads as 0.

The positions are running totals of the signed turns, starting from 50. Part one counts
the totals that 100 divides. Part two counts the multiples of 100 among the clicks of
each turn, and the integers from $a$ to $b$ inclusive hold
$\lfloor b/100 \rfloor - \lfloor (a - 1)/100 \rfloor$ of them.

**Input.** A turn may have any length of up to 100 digits. A turn of no clicks at 0
counts in part one, but not in part two.

**Cost.** $O(n)$ time and memory for $n$ turns, whatever their lengths.
"""

from itertools import accumulate, pairwise

from advent.toolkit.parsing import read_lines

DIAL = 100
START = 50


def parse(text: str) -> list[int]:
    """Return the turns, with those to the left as negative numbers."""
    turns = (line.match(r"([LR])(\d+)", "a turn like L25") for line in read_lines(text))
    return [int(clicks) if side == "R" else -int(clicks) for side, clicks in turns]


def positions(turns: list[int]) -> list[int]:
    """Return the start and the total after each turn, without wrapping round."""
    return list(accumulate(turns, initial=START))


def zeros_reached(before: int, after: int) -> int:
    """Return how many clicks of one turn bring the dial to 0."""
    low, high = (before + 1, after) if after > before else (after, before - 1)
    return high // DIAL - (low - 1) // DIAL


def part1(turns: list[int]) -> int:
    """Return the number of turns that end on 0."""
    return sum(position % DIAL == 0 for position in positions(turns))


def part2(turns: list[int]) -> int:
    """Return the number of clicks that end on 0."""
    return sum(zeros_reached(*turn) for turn in pairwise(positions(turns)))
