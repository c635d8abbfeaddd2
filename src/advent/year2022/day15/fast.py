r"""Sweep the plane in diagonal coordinates, where each sensor covers a square.

Let $u = x + y$ and $v = x - y$. The squares' edges cut the $u$ axis into bands, and the
covered values of $v$ are the same throughout a band. One merge per band therefore lists
all uncovered space as rectangles. Each is clipped to the search area,
$|v| \le \min(u, 2L - u)$ for coordinates from 0 to $L$, and its points with $u + v$
even are cells. It checks that there is exactly one.

**Cost.** $O(n^2 \log n)$ for $n$ sensors, however large the area is.
"""

from collections.abc import Iterator
from itertools import islice, pairwise

from advent.toolkit.errors import InputError
from advent.year2022.day15 import Cell, Sensor, Span, merge


def around(centre: int, reach: int) -> Span:
    """Return the numbers within reach of a centre."""
    return centre - reach, centre + reach + 1


def uncovered_boxes(sensors: list[Sensor], limit: int) -> Iterator[tuple[Span, Span]]:
    """Yield disjoint boxes, as spans of u and v, that hold every candidate."""
    squares = [
        (around(s.x + s.y, s.radius), around(s.x - s.y, s.radius)) for s in sensors
    ]
    cuts = {0, 2 * limit + 1, *(edge for us, _ in squares for edge in us)}
    fences = [around(-limit - 1, 0), around(limit + 1, 0)]
    for band in pairwise(sorted(cuts)):
        covered = [vs for (start, stop), vs in squares if start <= band[0] < stop]
        for (_, start), (stop, _) in pairwise(merge(covered + fences)):
            yield band, (start, stop)


def cells_in(us: Span, vs: Span, limit: int) -> Iterator[Cell]:
    """Yield the cells of a box whose x and y are both from 0 to `limit`."""
    nearest = max(vs[0], 1 - vs[1], 0)  # the least |v| in the box
    for u in range(max(us[0], nearest), min(us[1], 2 * limit - nearest + 1)):
        reach = min(u, 2 * limit - u)
        for v in range(max(vs[0], -reach), min(vs[1], reach + 1)):
            if (u + v) % 2 == 0:
                yield (u + v) // 2, (u - v) // 2


def part2(sensors: list[Sensor], *, limit: int = 4_000_000) -> int:
    """Return the tuning frequency of the one cell that no sensor covers."""
    boxes = uncovered_boxes(sensors, limit)
    cells = (cell for us, vs in boxes for cell in cells_in(us, vs, limit))
    found = list(islice(cells, 2))
    if len(found) != 1:
        many = "more than one cell" if found else "no cell"
        raise InputError(f"{many} is left uncovered, up to a limit of {limit:,}")
    [(x, y)] = found
    return 4_000_000 * x + y
