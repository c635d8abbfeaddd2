"""Each region's price, with its fences drawn."""

from collections.abc import Callable, Collection, Iterator
from itertools import groupby

from advent.toolkit.grid import Point
from advent.toolkit.steps import Place, Step
from advent.year2024.day12 import Fence, Garden, fences, first_fences, regions


def segment(fence: Fence) -> list[Place]:
    """Return the two ends of a fence."""
    x, y, dx, dy = fence
    return [(x + (dx + way * dy) / 2, y + (dy + way * dx) / 2) for way in (-1, 1)]


def prices(
    garden: Garden, name: str, counted: Callable[[set[Point]], Collection[Fence]]
) -> Iterator[Step]:
    """Yield each region with the fences that count towards its price."""
    by_row = groupby(garden, key=lambda plot: plot[1])
    rows, total = ["".join(garden[plot] for plot in row) for _, row in by_row], 0
    for region in regions(garden):
        paid, first = counted(region), min(region, key=lambda plot: plot[::-1])
        total += (price := len(region) * len(paid))
        values = {"area": len(region), name: len(paid), "price": price, "total": total}
        lines = {"counted fence": map(segment, sorted(paid))}
        if others := fences(region).difference(paid):
            lines["rest of a side"] = map(segment, sorted(others))
        yield Step(f"Region {garden[first]} at {first}", values, grid=rows, lines=lines)


def show_part1(garden: Garden) -> Iterator[Step]:
    """Yield each region's area and perimeter."""
    yield from prices(garden, "perimeter", fences)


def show_part2(garden: Garden) -> Iterator[Step]:
    """Yield each region's area and number of sides."""
    yield from prices(garden, "sides", first_fences)
