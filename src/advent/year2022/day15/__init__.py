r"""Merge the sensors' spans on a row, and test the cells where their edges cross.

A sensor at $(x, y)$ with radius $r$ covers $r - |y - y_0|$ cells to either side of $x$
on row $y_0$. Part one merges those spans, and subtracts the row's distinct beacons.

Part two relies on the promise that only one cell is uncovered. Its diagonal neighbours
are then covered, so unless it is a corner of the area, its $x + y$ is $r + 1$ or
$r + 2$ away from some sensor's, and so is its $x - y$. Each such crossing is tested.

**Cost.** $O(n \log n)$ for part one and $O(n^3)$ for part two, for $n$ sensors, however
large the area is.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from advent.toolkit.errors import InputError

Cell = tuple[int, int]
Span = tuple[int, int]  # (start, stop), without the stop, like a range


class Sensor(NamedTuple):
    """A sensor, its nearest beacon, and the distance between them."""

    x: int
    y: int
    beacon: Cell
    radius: int


def parse(text: str) -> list[Sensor]:
    """Return the sensors."""
    sensors = []
    for line in text.splitlines():
        x, y, bx, by = map(int, re.findall(r"-?\d+", line))
        sensors.append(Sensor(x, y, (bx, by), abs(x - bx) + abs(y - by)))
    return sensors


def row_spans(sensors: list[Sensor], row: int) -> list[Span]:
    """Return the columns that each sensor covers in a row, if it reaches that far."""
    spans = []
    for sensor in sensors:
        reach = sensor.radius - abs(sensor.y - row)
        if reach >= 0:
            spans.append((sensor.x - reach, sensor.x + reach + 1))
    return spans


def merge(spans: Iterable[Span]) -> list[Span]:
    """Return the same columns as spans that neither overlap nor touch."""
    merged: list[Span] = []
    for start, stop in sorted(spans):
        if merged and start <= merged[-1][1]:
            last_start, last_stop = merged[-1]
            merged[-1] = last_start, max(last_stop, stop)
        else:
            merged.append((start, stop))
    return merged


def part1(sensors: list[Sensor], *, row: int = 2_000_000) -> int:
    """Return the number of cells in a row that can't hold a beacon."""
    covered = sum(stop - start for start, stop in merge(row_spans(sensors, row)))
    beacons = {s.beacon for s in sensors if s.beacon[1] == row}
    return covered - len(beacons)


def is_covered(sensors: list[Sensor], x: int, y: int) -> bool:
    """Return whether a cell is within the radius of any sensor."""
    return any(abs(s.x - x) + abs(s.y - y) <= s.radius for s in sensors)


def candidates(sensors: list[Sensor], limit: int) -> Iterator[Cell]:
    """Yield the area's corners, and its cells on two lines just outside diamonds."""
    yield from [(0, 0), (0, limit), (limit, 0), (limit, limit)]
    sums, differences = set(), set()
    for s in sensors:
        for offset in s.radius + 1, s.radius + 2:
            sums.update([s.x + s.y - offset, s.x + s.y + offset])
            differences.update([s.x - s.y - offset, s.x - s.y + offset])
    for u, v in product(sums, differences):
        x, y = (u + v) // 2, (u - v) // 2
        if (u + v) % 2 == 0 and 0 <= x <= limit and 0 <= y <= limit:
            yield x, y


def part2(sensors: list[Sensor], *, limit: int = 4_000_000) -> int:
    """Return the tuning frequency of the one cell that no sensor covers."""
    for x, y in candidates(sensors, limit):
        if not is_covered(sensors, x, y):
            return 4_000_000 * x + y
    raise InputError(f"no lone cell is left uncovered, up to a limit of {limit:,}")
