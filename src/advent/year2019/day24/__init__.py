r"""Run a cellular automaton on an array of 5 by 5 grids, one for each level.

Neighbours within a level are counted by adding four shifted slices. Part one has a
single level, and records each layout's rating, which is the layout in binary, until one
comes up again. In part two, each side of a grid also touches one tile of the level
outside it, which adds two slice sums a side. Bugs need two minutes to cross a level,
so $\lceil t/2 \rceil$ levels in each direction are enough for $t$ minutes.

**Input.** A 5 by 5 grid. Part two needs the middle tile to be free of bugs, and runs
at most 5,000 minutes. That tile may be written as `?`, which counts as empty.

**Cost.** Part one takes a step and a set entry for each layout until the first repeat.
Part two takes $O(t^2)$ time and $O(t)$ memory.
"""

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.grid import find_points
from advent.toolkit.parsing import parse_grid, read_lines

Tiles = NDArray[np.int8]  # indexed [y, x], with any further axis after those

MAX_MINUTES = 5_000

# Each side of a grid, and the tile that it touches on the level outside.
BORDERS = (
    (np.s_[0, :], (1, 2)),
    (np.s_[4, :], (3, 2)),
    (np.s_[:, 0], (2, 1)),
    (np.s_[:, 4], (2, 3)),
)


def parse(text: str) -> Tiles:
    """Return the grid, with 1 for a bug and 0 for an empty tile."""
    rows = parse_grid(read_lines(text), "#.?")
    if (len(rows), len(rows[0])) != (5, 5) or find_points(rows, "?") - {(2, 2)}:
        raise InputError("expected a 5 by 5 grid, where only the middle may be '?'")
    return np.array([[tile == "#" for tile in row] for row in rows], dtype=np.int8)


def flat_counts(bugs: Tiles) -> Tiles:
    """Return the number of bugs next to each tile on its own level."""
    counts = np.zeros_like(bugs)
    counts[1:] += bugs[:-1]
    counts[:-1] += bugs[1:]
    counts[:, 1:] += bugs[:, :-1]
    counts[:, :-1] += bugs[:, 1:]
    return counts


def evolve(bugs: Tiles, counts: Tiles) -> Tiles:
    """Return the bugs a minute later, given the number next to each tile."""
    alive: NDArray[np.bool] = (counts == 1) | ((counts == 2) & (bugs == 0))
    return alive.astype(np.int8)


def rating(bugs: Tiles) -> int:
    """Return the biodiversity rating, which no two layouts share."""
    return sum(1 << place for place, bug in enumerate(bugs.flat) if bug)


def nested_counts(bugs: Tiles) -> Tiles:
    """Return the number of bugs next to each tile, on any level."""
    counts = flat_counts(bugs)
    for side, tile in BORDERS:
        counts[side][:, 1:] += bugs[tile][:-1]
        counts[tile][:-1] += bugs[side][:, 1:].sum(axis=0, dtype=np.int8)
    counts[2, 2] = 0  # The middle is no tile, so nothing may hatch there.
    return counts


def spread(scan: Tiles, minutes: int) -> Tiles:
    """Return every level that bugs could reach, some minutes after the scan."""
    reach = (minutes + 1) // 2
    bugs = np.zeros((5, 5, 2 * reach + 1), dtype=np.int8)
    bugs[:, :, reach] = scan
    for _ in range(minutes):
        bugs = evolve(bugs, nested_counts(bugs))
    return bugs


def part1(bugs: Tiles) -> int:
    """Return the rating of the first layout that appears for a second time."""
    seen = set()
    while (layout := rating(bugs)) not in seen:
        seen.add(layout)
        bugs = evolve(bugs, flat_counts(bugs))
    return layout


def part2(scan: Tiles, *, minutes: int = 200) -> int:
    """Return the number of bugs on all the levels after some minutes."""
    if scan[2, 2]:
        raise InputError("the middle tile holds the next level, so it can't have a bug")
    if minutes > MAX_MINUTES:
        raise InputError(f"at most {MAX_MINUTES:,} minutes can be simulated")
    return int(np.count_nonzero(spread(scan, minutes)))
