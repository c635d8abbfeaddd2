r"""Join points with union-find, taking their pairs in order of distance.

Pairs are drawn in shells, each of about twice the radius of the one before, so only
those near the front of the order are ever sorted. A sweep along $x$ finds a shell, and
skips the pairs whose $x$ alone puts them beyond it. A part may measure 160,000,000
distances and sort 4,500,000 pairs, which is enough for any 3,000 boxes.

**Cost.** $O(n + k)$ memory for $n$ boxes and the $k$ pairs in the shells that are used,
and $O(k \log k)$ time to sort them. For evenly scattered boxes $k$ is $O(n \log n)$ and
the sweeps measure about $n^{5/3}$ distances. At worst, each of 33 shells takes
$O(n^2)$.
"""

from collections.abc import Iterator
from heapq import nlargest
from itertools import islice
from math import comb, isqrt, prod

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.disjoint_sets import DisjointSets
from advent.toolkit.errors import InputError
from advent.year2025.day08 import Boxes

BATCH = 64  # boxes measured at a time: enough for NumPy's overhead not to matter
MAX_MEASURED = 160_000_000
MAX_PAIRS = 4_500_000

Numbers = NDArray[np.int64]


def distances(these: Numbers, those: Numbers) -> Numbers:
    """Return a table of squared distances, from each of these to each of those."""
    table = np.zeros((len(these), len(those)), dtype=np.int64)
    for axis in range(3):
        table += np.subtract.outer(these[:, axis], those[:, axis]) ** 2
    return table


def sweep(points: Numbers, inner: int, outer: int) -> Iterator[tuple[int, Numbers]]:
    """Yield, for each batch, how many distances it measured and its pairs in a shell.

    The pairs come as three rows: squared distance, lower box number and higher.
    """
    order = points[:, 0].argsort()
    xs = points[order, 0]
    for start in range(0, len(order), BATCH):
        batch = order[start : start + BATCH]
        reach = points[batch[-1], 0] + isqrt(outer)
        window = order[start : xs.searchsorted(reach, side="right")]
        table = distances(points[batch], points[window])
        shell = np.flatnonzero((inner < table) & (table <= outer))
        rows, columns = np.divmod(shell, len(window))
        ends = np.sort([batch[rows], window[columns]], axis=0)
        yield table.size, np.vstack([table.take(shell), ends])[:, rows < columns]


def pairs_in_shells(boxes: Boxes) -> Iterator[tuple[int, int]]:
    """Yield every pair of box numbers once, the closest first."""
    points = np.array(boxes, dtype=np.int64)
    # Any first radius is correct. This one, box 0's nearest neighbour, suits the scale.
    inner, outer = -1, int(distances(points[:1], points[1:]).min())
    measured = found = 0
    while found < comb(len(boxes), 2):
        shell = []
        for size, pairs in sweep(points, inner, outer):
            shell.append(pairs)
            measured, found = measured + size, found + pairs.shape[1]
            if measured > MAX_MEASURED or found > MAX_PAIRS:
                raise InputError("too many pairs of boxes to measure and sort")
        squares, firsts, seconds = np.hstack(shell)
        ranks = np.lexsort((seconds, firsts, squares))  # The last key comes first.
        yield from zip(firsts[ranks].tolist(), seconds[ranks].tolist(), strict=True)
        inner, outer = outer, min(4 * outer + 1, 2**62)


def part1(boxes: Boxes, *, connections: int = 1000) -> int:
    """Return the product of the three largest circuits after some connections."""
    circuits = DisjointSets(len(boxes))
    pairs = comb(circuits.count, 2)
    for first, second in islice(pairs_in_shells(boxes), min(connections, pairs)):
        circuits.join(first, second)
    if circuits.count < 3:
        raise InputError(f"{connections} connections leave fewer than three circuits")
    return prod(nlargest(3, circuits.sizes))


def part2(boxes: Boxes) -> int:
    """Return the product of the x's of the pair that completes a single circuit."""
    pairs = pairs_in_shells(boxes)
    circuits = DisjointSets(len(boxes))
    while circuits.count > 1:
        first, second = next(pairs)
        circuits.join(first, second)
    return boxes[first][0] * boxes[second][0]
