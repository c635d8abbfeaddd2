r"""Tilt by counting the rocks in each stretch, and skip ahead once a layout repeats.

For each direction, the cubes cut the platform into stretches that no rock can leave.
Every cell is given the number of its stretch and its depth from the downhill end. After
a tilt, a cell holds a rock exactly when its depth is less than the number of rocks in
its stretch, which takes one `bincount` and one comparison of arrays. Part two records
the layout after each spin until one recurs, and reads the last from that history.

A layout must recur within 10,000 spins, or fewer on a platform so large that the
history would pass 200 million cells.

**Cost.** $O(c)$ time a tilt for $c$ cells, and $O(ck)$ time and memory in all, if the
first repeat comes after $k$ spins.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.cycles import state_after

MAX_SPINS = 10_000
MAX_HISTORY = 200_000_000

Mask = NDArray[np.bool_]


class Masks(NamedTuple):
    """Where the round rocks are, and where the fixed cubes are."""

    rocks: Mask
    cubes: Mask


class Slope(NamedTuple):
    """For one direction, each cell's stretch and its distance from the downhill end."""

    stretch: NDArray[np.intp]
    depth: NDArray[np.int32]
    stretches: int  # how many there are


def parse(text: str) -> Masks:
    """Return the rocks and the cubes."""
    rows = text.splitlines()
    cells = np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1)
    return Masks(rocks=cells == ord("O"), cubes=cells == ord("#"))


def survey(cubes: Mask, direction: str) -> Slope:
    """Return the stretches for a tilt to the N, E, S or W."""
    turns = "WNES".index(direction)
    turned = np.rot90(cubes, turns)  # Downhill is now to the left.
    begins = np.ones(turned.shape, np.bool_)
    begins[:, 1:] = turned[:, :-1]
    stretch = np.cumsum(begins, dtype=np.intp) - 1
    depth = np.arange(cubes.size, dtype=np.intp) - np.flatnonzero(begins)[stretch]
    return Slope(
        np.rot90(stretch.reshape(turned.shape), -turns).copy(),
        np.rot90(depth.reshape(turned.shape), -turns).astype(np.int32, order="C"),
        stretches=int(stretch[-1]) + 1,
    )


def tilt(rocks: Mask, slope: Slope) -> Mask:
    """Return where the rocks come to rest."""
    homes = slope.stretch.take(np.flatnonzero(rocks))
    counts = np.bincount(homes, minlength=slope.stretches).astype(np.int32)
    return slope.depth < counts.take(slope.stretch)


def mask_load(rocks: Mask) -> int:
    """Return the sum of the rocks' row numbers, counting up from 1 at the bottom."""
    per_row = rocks[::-1].sum(axis=1, dtype=np.int64)
    return sum(number * int(count) for number, count in enumerate(per_row, 1))


def spin_mask(rocks: Mask, slopes: list[Slope]) -> Mask:
    """Return the rocks after a tilt down each slope in turn."""
    for slope in slopes:
        rocks = tilt(rocks, slope)
    return rocks


def part1(masks: Masks) -> int:
    """Return the load after one tilt to the north."""
    return mask_load(tilt(masks.rocks, survey(masks.cubes, "N")))


def part2(masks: Masks, *, spins: int = 1_000_000_000) -> int:
    """Return the load after many spins."""
    slopes = [survey(masks.cubes, direction) for direction in "NWSE"]

    def thaw(layout: bytes) -> Mask:
        return np.frombuffer(layout, np.bool_).reshape(masks.rocks.shape)

    def step(layout: bytes) -> bytes:
        return spin_mask(thaw(layout), slopes).tobytes()

    limit = min(MAX_SPINS, MAX_HISTORY // masks.rocks.size)
    return mask_load(thaw(state_after(masks.rocks.tobytes(), step, spins, limit)))
