"""The low points in reading order, and the basins from the largest down."""

from collections.abc import Iterator
from itertools import groupby

from advent.toolkit.steps import Step
from advent.year2021.day09 import Heights, basins, is_low


def draw(heights: Heights, symbols: str) -> list[str]:
    """Return the map's rows, with one of ten symbols for each height."""
    rows = groupby(heights, key=lambda point: point[1])
    return ["".join(symbols[heights[point]] for point in row) for _, row in rows]


def show_part1(heights: Heights) -> Iterator[Step]:
    """Yield each low point's risk level, and then all of them on the map."""
    lows, total = [point for point in heights if is_low(heights, point)], 0
    for point in lows:
        total += (risk := heights[point] + 1)
        yield Step(f"Low point at {point}", {"risk level": risk, "total": total})
    rows, values = draw(heights, "0123456789"), {"low points": len(lows)}
    yield Step("The whole map", values, grid=rows, points={"low point": lows})


def show_part2(heights: Heights) -> Iterator[Step]:
    """Yield each basin among the 9s, with its lowest location and its size."""
    rows = draw(heights, ".........#")
    for rank, basin in enumerate(sorted(basins(heights), key=len, reverse=True), 1):
        lowest = min(basin, key=heights.__getitem__)
        values = {"lowest at": str(lowest), "size": len(basin)}
        yield Step(f"Basin {rank}", values, grid=rows, points={"basin": basin})
