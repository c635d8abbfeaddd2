"""Extend the best route to every block at once, with NumPy.

A move is a whole straight run, so the only state besides the block is whether the last
run was vertical or horizontal. That makes two tables of costs, each the shape of the
map. One is improved from the other by shifting it through every legal run length and
adding the heat lost on the way, which is a difference of prefix sums. This is the
Bellman-Ford algorithm, and it ends with the first round that lowers no cost.

**Cost.** $O(nkr)$ time and $O(nk)$ memory for $n$ blocks, $k$ run lengths and $r$
rounds. A round adds two runs, so $r$ is about half the most runs that any block needs.
It gives up when $nkr$ passes 600 million.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.limits import limited

Table = NDArray[np.int32]  # indexed [row, column]
Prices = dict[int, tuple[Table, Table]]  # run length -> (going down, going up)

UNREACHED = 10**9


def parse(text: str) -> Table:
    """Return the heat that is lost on entering each block, as an array."""
    codes = [list(row.encode()) for row in text.splitlines()]
    return np.array(codes, dtype=np.int32) - ord("0")


def price_runs(loss: Table, lengths: range) -> Prices:
    """Return what each vertical run costs, filed under the row of its upper end."""
    through = np.ascontiguousarray(loss).cumsum(axis=0, dtype=np.int32)
    before = through - loss
    return {n: (through[n:] - through[:-n], before[n:] - before[:-n]) for n in lengths}


def run_once(costs: Table, prices: Prices) -> Table:
    """Return the least cost of each block after one more run, down or up."""
    costs = np.ascontiguousarray(costs)  # Shifting whole rows is quicker.
    after = np.full(costs.shape, UNREACHED, dtype=np.int32)
    for n, (down, up) in prices.items():
        np.minimum(after[n:], costs[:-n] + down, out=after[n:])
        np.minimum(after[:-n], costs[n:] + up, out=after[:-n])
    return after


def rounds(loss: Table, lengths: range) -> Iterator[tuple[Table, Table]]:
    """Yield the costs of ending on a vertical and a horizontal run, as they fall."""
    in_columns, in_rows = price_runs(loss, lengths), price_runs(loss.T, lengths)
    horizontal = np.full(loss.shape, UNREACHED, dtype=np.int32)
    horizontal[0, 0] = 0
    limit = 600_000_000 // (loss.size * len(lengths))
    for _ in limited(limit, f"the costs are still falling after {limit:,} rounds"):
        vertical = run_once(horizontal, in_columns)
        vertical[0, 0] = 0  # The first run may go either way.
        previous, horizontal = horizontal, run_once(vertical.T, in_rows).T
        horizontal[0, 0] = 0
        yield vertical, horizontal
        if np.array_equal(horizontal, previous):
            return


def least_loss(loss: Table, lengths: range) -> int:
    """Return the cost of the best route from corner to corner."""
    best = min(int(table[-1, -1]) for both in rounds(loss, lengths) for table in both)
    if best == UNREACHED:
        raise InputError(
            f"no route reaches the corner in runs of {lengths[0]} to {lengths[-1]}"
        )
    return best


def part1(loss: Table) -> int:
    """Return the least heat loss with runs of one to three blocks."""
    return least_loss(loss, range(1, 4))


def part2(loss: Table) -> int:
    """Return the least heat loss with runs of four to ten blocks."""
    return least_loss(loss, range(4, 11))
