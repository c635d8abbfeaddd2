"""Each trailhead in reading order, with the steps that can be taken from it."""

from collections.abc import Iterator

from advent.toolkit.grid import Point
from advent.toolkit.search import breadth_first
from advent.toolkit.steps import Step
from advent.year2024.day10 import Area, summits, trail_ends


def survey(area: Area, name: str, counts: dict[Point, int]) -> Iterator[Step]:
    """Yield a count for each trailhead, with its climbs drawn on the map."""
    width, height = (max(axis) + 1 for axis in zip((0, 0), *area.heights, strict=True))
    rows = [
        "".join(str(area.heights.get((x, y), ".")) for x in range(width))
        for y in range(height)
    ]
    total = 0
    for trailhead, count in counts.items():
        total += count
        reached = breadth_first(trailhead, area.uphill.__getitem__)
        steps = [(cell, step) for cell, _ in reached for step in area.uphill[cell]]
        yield Step(
            f"The trailhead at {trailhead}",
            {name: count, "total": total},
            grid=rows,
            points={"trailhead": [trailhead], "summit": summits(area, trailhead)},
            lines={"step up": steps},
        )
    yield Step("In all", {"trailheads": len(counts), "total": total})


def show_part1(area: Area) -> Iterator[Step]:
    """Yield each trailhead's score."""
    scores = {cell: len(summits(area, cell)) for cell in area.trailheads}
    yield from survey(area, "score", scores)


def show_part2(area: Area) -> Iterator[Step]:
    """Yield each trailhead's rating."""
    ratings = {cell: len(trail_ends(area, cell)) for cell in area.trailheads}
    yield from survey(area, "rating", ratings)
