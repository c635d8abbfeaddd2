r"""Count the claims on every square of an array, a whole rectangle at a time.

A claim is a pair of slices, and adds 1 to that part of the array. Part one counts the
entries above 1. Part two reads the same slices back, and takes the claim in which no
entry is above 1.

**Input.** The array is sized from the claims, which must lie within 5,000 inches of the
top and left edges and have areas that add up to at most $10^9$. Part two needs exactly
one claim that overlaps no other.

**Cost.** $O(WH + A)$ time and $O(WH)$ memory, for a fabric of $W$ by $H$ and claims of
total area $A$.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MAX_SIDE = 5_000
MAX_TOTAL_AREA = 10**9


class Claim(NamedTuple):
    """A numbered rectangle. `right` and `bottom` are the first lines outside it."""

    number: int
    left: int
    top: int
    right: int
    bottom: int

    @property
    def squares(self) -> tuple[slice, slice]:
        """The rows and the columns that the claim covers."""
        return slice(self.top, self.bottom), slice(self.left, self.right)


def parse_claim(line: Line) -> Claim:
    """Return the claim that a line describes."""
    number, left, top, width, height = line.ints(
        r"#(\d+) @ (\d+),(\d+): ([1-9]\d*)x([1-9]\d*)", "a claim like '#7 @ 2,0: 5x3'"
    )
    if max(left + width, top + height) > MAX_SIDE:
        raise line.error(f"a claim within {MAX_SIDE:,} inches of the edges")
    return Claim(number, left, top, left + width, top + height)


def parse(text: str) -> list[Claim]:
    """Return the claims."""
    claims = [parse_claim(line) for line in read_lines(text)]
    if sum((c.right - c.left) * (c.bottom - c.top) for c in claims) > MAX_TOTAL_AREA:
        raise InputError(f"the claims add up to over {MAX_TOTAL_AREA:,} square inches")
    return claims


def count_layers(claims: list[Claim]) -> NDArray[np.int32]:
    """Return how many claims cover each square, indexed by row and then column."""
    height = max(claim.bottom for claim in claims)
    width = max(claim.right for claim in claims)
    layers = np.zeros((height, width), dtype=np.int32)
    for claim in claims:
        layers[claim.squares] += 1
    return layers


def part1(claims: list[Claim]) -> int:
    """Return the number of squares that are in two claims or more."""
    return int(np.count_nonzero(count_layers(claims) > 1))


def part2(claims: list[Claim]) -> int:
    """Return the number of the one claim that overlaps no other."""
    contested = count_layers(claims) > 1
    intact = [claim for claim in claims if not contested[claim.squares].any()]
    if len(intact) != 1:
        raise InputError(f"expected one claim with no overlap, found {len(intact)}")
    return intact[0].number
