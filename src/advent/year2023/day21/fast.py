r"""Measure a few copies of the map, prove that the rest follow, and sum them.

A plot at distance $d$ can be reached in exactly $s$ steps when $s - d$ is even and not
negative. On the endless map, with tiles of side $n$, breadth-first search measures a
square window of tiles. The guess is that each tile beyond it repeats the nearest tile
of the window, plus $n$ for every tile in between. Distances are the only solution of

$$
d(v) = 1 + \min_{u \sim v} d(u), \quad d(S) = 0,
$$

where $u \sim v$ are neighbours. Outside the first guessed ring these equations repeat,
so a finite check proves the guess. If it fails, the window's radius doubles. Each plot
on the window's rim then stands for a row or a quadrant of copies: an arithmetic series.

**Input.** Neither clear lanes, a
central start, an odd side nor a special step count is assumed. Part two is refused if
the walk outruns the largest window (65 tiles or 2,500 cells across) and the guess still
fails there. That happens when the rocks force a detour in every tile, and may happen on
a full-sized map that has no lanes.

**Cost.** Time and memory are linear in the window's area, whatever the number of steps.
Real inputs need three tiles by three.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points

Distances = NDArray[np.float32]  # [y, x]; whole numbers, or infinity if out of reach

MAX_WINDOW = 2_500


class Terrain(NamedTuple):
    """Which cells are plots, indexed [y, x], and where the walk begins."""

    plots: NDArray[np.bool_]
    start: Point


def parse(text: str) -> Terrain:
    """Return the garden, as an array."""
    rows = text.splitlines()
    [start] = find_points(rows, "S")
    codes = np.array([list(row.encode()) for row in rows], dtype=np.uint8)
    return Terrain(codes != ord("#"), start)


def measure(garden: Terrain) -> Distances:
    """Return the fewest steps from the start to each cell."""
    fenced = np.pad(garden.plots, 1)
    unseen, width = fenced.ravel(), fenced.shape[1]
    distances = np.full(unseen.size, np.inf, dtype=np.float32)
    x, y = garden.start
    frontier = np.array([(y + 1) * width + x + 1], dtype=np.intp)
    unseen[frontier] = False
    distance = 0
    while frontier.size:
        distances[frontier] = distance
        found = []
        for offset in (-width, -1, 1, width):
            cells = frontier + offset
            found.append(cells[unseen[cells]])
            unseen[found[-1]] = False
        frontier, distance = np.concatenate(found), distance + 1
    return distances.reshape(-1, width)[1:-1, 1:-1]


def spare_steps(distances: Distances, steps: int) -> list[tuple[int, int]]:
    """Return each number of steps that can be left on arrival, with how many plots."""
    plots_at = np.bincount(distances[np.isfinite(distances)].astype(np.intp)).tolist()
    return [(steps - d, plots) for d, plots in enumerate(plots_at) if d <= steps]


def count_endings(distances: Distances, steps: int) -> int:
    """Return on how many of these plots a walk of exactly `steps` can end."""
    return sum(
        plots for spare, plots in spare_steps(distances, steps) if spare % 2 == 0
    )


def part1(garden: Terrain, *, steps: int = 64) -> int:
    """Return the number of plots on which the walk can end."""
    distances = measure(garden)
    if steps and 1 not in distances:  # Walled in, with no step to take.
        return 0
    return count_endings(distances, steps)


def surround(garden: Terrain, radius: int) -> Terrain:
    """Return a square garden with `radius` rings of copies around it."""
    across, shift = 2 * radius + 1, radius * len(garden.plots)
    x, y = garden.start
    return Terrain(np.tile(garden.plots, (across, across)), (x + shift, y + shift))


def guess_ring(window: Distances, side: int) -> Distances:
    """Return a window with a ring of guessed tiles around it."""
    wide = np.hstack([window[:, :side] + side, window, window[:, -side:] + side])
    return np.vstack([wide[:side] + side, wide, wide[-side:] + side])


def guess_holds(garden: Terrain, window: Distances) -> bool:
    """Return whether guessing ring after ring gives true distances for ever."""
    side = len(garden.plots)
    d = guess_ring(guess_ring(window, side), side)
    nearest = np.minimum(d[:-2, 1:-1], d[2:, 1:-1])
    np.minimum(nearest, d[1:-1, :-2], out=nearest)
    np.minimum(nearest, d[1:-1, 2:], out=nearest)
    plots = np.tile(garden.plots, (len(d) // side,) * 2)
    wrong = plots[1:-1, 1:-1] & (d[1:-1, 1:-1] != nearest + 1)
    return int(np.count_nonzero(wrong)) == 1  # The start is exempt.


def trusted_window(garden: Terrain, steps: int) -> Distances:
    """Return a window from which every distance up to `steps` follows."""
    side = len(garden.plots)
    for radius in (1, 2, 4, 8, 16, 32):
        if (2 * radius + 1) * side <= MAX_WINDOW:
            window = measure(surround(garden, radius))
            if steps <= radius * side or guess_holds(garden, window):
                return window
    raise InputError(
        f"the distances don't settle into growing by {side} from one copy of the map"
        " to the next, in the largest window that can be searched"
    )


def copies(spare: int, side: int) -> tuple[int, int]:
    """Return how many copies of a plot are endings: in a row, and in a quadrant."""
    if side % 2 == 0 and spare % 2:
        return 0, 0
    first, stride = spare % 2, 2 if side % 2 else 1
    terms = (spare // side - first) // stride + 1
    last = first + (terms - 1) * stride
    return terms, terms * (first + last + 2) // 2


def part2(garden: Terrain, *, steps: int = 26_501_365) -> int:
    """Return the number of plots on which the walk can end, on the endless map."""
    side = len(garden.plots)
    window = trusted_window(garden, steps)
    if steps and 1 not in window:
        return 0
    inner, ends = slice(side, -side), (slice(side), slice(-side, None))
    edges = np.stack(
        [strip[inner, end] for strip in (window, window.T) for end in ends]
    )
    corners = np.stack([window[ys, xs] for ys in ends for xs in ends])
    return (
        count_endings(window[inner, inner], steps)
        + sum(n * copies(spare, side)[0] for spare, n in spare_steps(edges, steps))
        + sum(n * copies(spare, side)[1] for spare, n in spare_steps(corners, steps))
    )
