"""Each sensor's span on the row, and the diamonds around the distress beacon."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day15 import Cell, Sensor, candidates, is_covered, merge, row_spans


def diamond(sensor: Sensor) -> list[Cell]:
    """Return the outline of what a sensor covers."""
    x, y, _, r = sensor
    return [(x - r, y), (x, y - r), (x + r, y), (x, y + r), (x - r, y)]


def show_part1(sensors: list[Sensor], *, row: int = 2_000_000) -> Iterator[Step]:
    """Yield each sensor's columns, the merged spans, and a picture of the row."""
    for s in sensors:
        columns = [f"{start} to {stop - 1}" for start, stop in row_spans([s], row)]
        values = {"radius": s.radius, "columns": "".join(columns) or "none"}
        yield Step(f"Sensor at {s.x, s.y}", values)
    spans = merge(row_spans(sensors, row))
    for start, stop in spans:
        yield Step(f"Merged: {start} to {stop - 1}", {"cells": stop - start})
    beacons = sorted({s.beacon for s in sensors if s.beacon[1] == row})
    covered = [[(start, row), (stop - 1, row)] for start, stop in spans]
    yield Step(
        f"Row {row}",
        {"beacons to subtract": len(beacons)},
        lines={"diamonds": map(diamond, sensors), "covered": covered},
        points={"beacons on the row": beacons},
    )


def show_part2(sensors: list[Sensor], *, limit: int = 4_000_000) -> Iterator[Step]:
    """Yield the sensors that only just miss the uncovered cell, and a picture."""
    cells = set(candidates(sensors, limit))
    free = sorted(cell for cell in cells if not is_covered(sensors, *cell))[:1]
    for x, y in free:
        for s in sensors:
            if (beyond := abs(s.x - x) + abs(s.y - y) - s.radius) <= 2:
                yield Step(f"Sensor at {s.x, s.y}", {"misses it by": beyond})
    area = [(0, 0), (limit, 0), (limit, limit), (0, limit), (0, 0)]
    yield Step(
        f"The distress beacon is at {free[0]}" if free else "No lone cell is uncovered",
        {"candidates": len(cells)},
        lines={"diamonds": map(diamond, sensors), "search area": [area]},
        points={"distress beacon": free},
    )
