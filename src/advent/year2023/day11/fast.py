r"""Sum the distances between all pairs by counting the pairs that cross each line.

A Manhattan distance is a horizontal part plus a vertical part, so the axes are summed
separately. If $k$ of the $n$ galaxies lie in or before some column, $k(n - k)$ pairs
take the step from that column to the next. The step has length 1 if the column holds a
galaxy, and the expansion factor if it is empty. Rows are treated in the same way.

**Cost.** One pass to count the galaxies in each row and column, and then
$O(w + h)$ for a picture of $w$ by $h$, whatever the factor and the number of galaxies.
"""

from itertools import accumulate
from typing import NamedTuple


class Image(NamedTuple):
    """The number of galaxies in each column and in each row."""

    columns: list[int]
    rows: list[int]


def parse(text: str) -> Image:
    """Return the galaxy counts along both axes."""
    rows = text.splitlines()
    tiles, width = "".join(rows), len(rows[0])
    return Image(
        columns=[tiles[x::width].count("#") for x in range(width)],
        rows=[row.count("#") for row in rows],
    )


def crossings(counts: list[int]) -> list[int]:
    """Return how many pairs take the step from each line to the next."""
    total = sum(counts)
    return [behind * (total - behind) for behind in accumulate(counts)]


def total_steps(image: Image, factor: int) -> int:
    """Return the sum over all pairs, when an empty line is `factor` lines wide."""
    return sum(
        pairs * (1 if count else factor)
        for counts in image
        for count, pairs in zip(counts, crossings(counts), strict=True)
    )


def part1(image: Image) -> int:
    """Return the sum of the distances when empty lines double."""
    return total_steps(image, 2)


def part2(image: Image, *, factor: int = 1_000_000) -> int:
    """Return the sum of the distances when empty lines grow by a large factor."""
    return total_steps(image, factor)
