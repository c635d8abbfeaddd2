"""The top of the tower after each rock, and the lap that repeats."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day17 import Chamber, find_lap, height_after


def show_part1(jets: str) -> Iterator[Step]:
    """Yield the top 20 rows after each rock."""
    chamber = Chamber(jets)
    for n in range(1, 2023):
        rock, height = chamber.drop(), chamber.height
        rows = chamber.top(min(height, 20)).split()
        marks = [(x, height - 1 - y) for x, y in rock if height - y <= len(rows)]
        values = {"height": height, "next jet's index": chamber.jet}
        yield Step(f"Rock {n}", values, grid=rows, points={"this rock": marks})


def show_part2(jets: str, *, rocks: int = 1_000_000_000_000) -> Iterator[Step]:
    """Yield the lap, and heights to compare with a simulation or a prediction."""
    heights, start = find_lap(jets)
    lap = {"rocks": len(heights) - 1 - start, "rows": heights[-1] - heights[start]}
    yield Step(f"A lap that starts after rock {start}", lap)
    for count in *(n for n in (2022, 5000, 10**4, 10**5, 10**6) if n < rocks), rocks:
        height = height_after(count, heights, start)
        yield Step(f"After {count:,} rocks", {"height": height})
