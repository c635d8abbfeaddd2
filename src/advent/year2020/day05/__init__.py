"""Read each boarding pass as a ten-bit number.

`F` and `L` are 0, and `B` and `R` are 1. The seven row bits stand three places to the
left of the column bits, which multiplies them by 8, so the number is the seat ID. Part
one takes the largest. Part two finds the absent ID whose two neighbours are present.

**Cost.** $O(n)$ time for $n$ passes, and a set of at most 1,024 IDs.
"""

BITS = str.maketrans("FBLR", "0101")


def seat_id(boarding_pass: str) -> int:
    """Return the number that a pass spells in binary."""
    return int(boarding_pass.translate(BITS), 2)


def parse(text: str) -> set[int]:
    """Return the IDs of the seats that are taken."""
    return {seat_id(line) for line in text.splitlines()}


def part1(taken: set[int]) -> int:
    """Return the highest seat ID."""
    return max(taken)


def gaps(taken: set[int]) -> list[int]:
    """Return the free IDs that have a taken seat on each side."""
    return [seat + 1 for seat in taken if seat + 1 not in taken and seat + 2 in taken]


def part2(taken: set[int]) -> int:
    """Return the ID of your seat."""
    [yours] = gaps(taken)
    return yours
