"""Read each boarding pass as a ten-bit number.

`F` and `L` are 0, and `B` and `R` are 1. The seven row bits stand three places to the
left of the column bits, which multiplies them by 8, so the number is the seat ID. Part
one takes the largest. Part two finds the absent ID whose two neighbours are present.

**Input.** Part two needs exactly one such ID, and ignores wider gaps.

**Cost.** $O(n)$ time for $n$ passes, and a set of at most 1,024 IDs.
"""

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

BITS = str.maketrans("FBLR", "0101")


def seat_id(boarding_pass: str) -> int:
    """Return the number that a pass spells in binary."""
    return int(boarding_pass.translate(BITS), 2)


def parse(text: str) -> set[int]:
    """Return the IDs of the seats that are taken."""
    pattern, expected = r"([FB]{7}[LR]{3})", "seven of F and B, then three of L and R"
    return {seat_id(*line.match(pattern, expected)) for line in read_lines(text)}


def part1(taken: set[int]) -> int:
    """Return the highest seat ID."""
    return max(taken)


def part2(taken: set[int]) -> int:
    """Return the ID of the free seat that has a taken seat on each side."""
    gaps = [seat + 1 for seat in taken if seat + 1 not in taken and seat + 2 in taken]
    if len(gaps) != 1:
        found = len(gaps)
        raise InputError(f"expected one free seat between taken ones, found {found}")
    return gaps[0]
