r"""Merge the sensors' spans on a row, then sweep the plane in diagonal coordinates.

A sensor at $(x, y)$ with radius $r$ covers $r - |y - y_0|$ cells to either side of $x$
on row $y_0$. Part one merges those spans, and subtracts the row's distinct beacons.

With $u = x + y$ and $v = x - y$, a sensor covers a square. The squares' edges cut the
$u$ axis into bands, and the covered values of $v$ are the same throughout a band. One
merge per band therefore lists all uncovered space as rectangles. Part two clips each
to the search area, $|v| \le \min(u, 2L - u)$ for coordinates from 0 to $L$, and keeps
the points where $u + v$ is even.

**Input.** At most 500 sensors. Nothing is assumed about where the uncovered cell lies,
and part two checks that there is exactly one.

**Cost.** $O(n \log n)$ for part one and $O(n^2 \log n)$ for part two, for $n$ sensors,
however large the area is.
"""

from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.intervals import Span, merge_spans
from advent.toolkit.parsing import Line, read_lines

MAX_SENSORS = 500


class Sensor(NamedTuple):
    """A sensor, its nearest beacon, and the distance between them."""

    x: int
    y: int
    beacon: Point
    radius: int


def parse_sensor(line: Line) -> Sensor:
    """Return the sensor that a line describes."""
    x, y, bx, by = line.ints(
        r"Sensor at x=(-?\d+), y=(-?\d+): closest beacon is at x=(-?\d+), y=(-?\d+)",
        "'Sensor at x=N, y=N: closest beacon is at x=N, y=N'",
    )
    return Sensor(x, y, (bx, by), abs(x - bx) + abs(y - by))


def parse(text: str) -> list[Sensor]:
    """Return the sensors."""
    sensors = [parse_sensor(line) for line in read_lines(text)]
    if len(sensors) > MAX_SENSORS:
        raise InputError(f"there are more than {MAX_SENSORS} sensors")
    return sensors


def around(centre: int, reach: int) -> Span:
    """Return the numbers within reach of a centre: none, if the reach is negative."""
    return centre - reach, centre + reach + 1


def part1(sensors: list[Sensor], *, row: int = 2_000_000) -> int:
    """Return the number of cells in a row that can't hold a beacon."""
    spans = merge_spans(around(s.x, s.radius - abs(s.y - row)) for s in sensors)
    beacons = {s.beacon for s in sensors if s.beacon[1] == row}
    return sum(stop - start for start, stop in spans) - len(beacons)


def uncovered_boxes(sensors: list[Sensor], limit: int) -> Iterator[tuple[Span, Span]]:
    """Yield disjoint boxes, as spans of u and v, that hold every candidate."""
    squares = [
        (around(s.x + s.y, s.radius), around(s.x - s.y, s.radius)) for s in sensors
    ]
    cuts = {0, 2 * limit + 1, *(edge for us, _ in squares for edge in us)}
    fences = [around(-limit - 1, 0), around(limit + 1, 0)]
    for band in pairwise(sorted(cuts)):
        covered = [vs for (start, stop), vs in squares if start <= band[0] < stop]
        for (_, start), (stop, _) in pairwise(merge_spans(covered + fences)):
            yield band, (start, stop)


def cells_in(us: Span, vs: Span, limit: int) -> Iterator[Point]:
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
