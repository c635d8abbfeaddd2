r"""Label the bounding box by nearest site, and split a sum of distances by axis.

A step outwards from the edge of the sites' bounding box adds 1 to every Manhattan
distance, and so keeps the nearest site. An area is therefore infinite exactly when it
includes a cell on that edge, and the finite areas lie wholly inside.

In part two the total distance is $f(x) + g(y)$, with $f(x) = \sum_i |x - x_i|$ and $g$
likewise. With the values of $g$ sorted, one binary search counts the cells of a column.
Both axes extend $\lfloor L / n \rfloor$ beyond the box, for a limit $L$ and $n$ sites,
since any cell further out has a total above $L$.

**Input.** At most 500 sites, with coordinates from 0 to 2,000, and $L \le 10^6$. Part
one needs a site whose area is finite.

**Cost.** For a box of $w$ by $h$, part one takes $O(nwh)$ time and $O(wh)$ memory. Part
two takes $O(nk + k \log k)$ time, where $k = w + h + 4L/n$.
"""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.parsing import read_lines

MAX_SITES = 500
MAX_COORDINATE = 2_000  # Distances have to fit in 16 bits.
MAX_LIMIT = 1_000_000
TIED = -1


def parse(text: str) -> list[Point]:
    """Return the sites."""
    rows = (
        line.ints(r"(\d+), (\d+)", "a site like '4, 7'") for line in read_lines(text)
    )
    sites = [(x, y) for x, y in rows]
    if len(sites) > MAX_SITES or max(map(max, sites)) > MAX_COORDINATE:
        raise InputError(
            f"expected at most {MAX_SITES} sites, and no number over {MAX_COORDINATE:,}"
        )
    return sites


def span(positions: Sequence[int], margin: int = 0) -> range:
    """Return the range that holds some positions, with a margin at each end."""
    return range(min(positions) - margin, max(positions) + margin + 1)


def find_owners(sites: list[Point], xs: range, ys: range) -> NDArray[np.int16]:
    """Return the index of each cell's nearest site, or `TIED`, row by row."""
    columns, rows = np.array(xs, dtype=np.int16), np.array(ys, dtype=np.int16)
    owners = np.full((len(ys), len(xs)), TIED, dtype=np.int16)
    least = np.full_like(owners, np.iinfo(np.int16).max)
    for index, (x, y) in enumerate(sites):
        distances = abs(rows - y)[:, None] + abs(columns - x)
        owners[distances == least] = TIED
        owners[distances < least] = index
        least = np.minimum(least, distances)
    return owners


def finite_areas(sites: list[Point]) -> dict[int, int]:
    """Return the size of each finite area, by the index of its site."""
    xs, ys = zip(*sites, strict=True)
    owners = find_owners(sites, span(xs), span(ys))
    on_edge = {*owners[0], *owners[-1], *owners[:, 0], *owners[:, -1]}
    return {
        index: int(np.count_nonzero(owners == index))
        for index in range(len(sites))
        if index not in on_edge
    }


def axis_totals(positions: Sequence[int], margin: int) -> list[int]:
    """Return the sum of the distances to some positions, from each place near them."""
    return [sum(abs(at - p) for p in positions) for at in span(positions, margin)]


def part1(sites: list[Point]) -> int:
    """Return the size of the largest finite area."""
    areas = finite_areas(sites)
    if not areas:
        raise InputError("every site has an infinite area")
    return max(areas.values())


def part2(sites: list[Point], *, limit: int = 10_000) -> int:
    """Return the number of cells whose distances to all sites total under `limit`."""
    if limit > MAX_LIMIT:
        raise InputError(f"the limit may be at most {MAX_LIMIT:,}")
    xs, ys = zip(*sites, strict=True)
    margin = limit // len(sites)
    rows = sorted(axis_totals(ys, margin))
    return sum(bisect_left(rows, limit - total) for total in axis_totals(xs, margin))
