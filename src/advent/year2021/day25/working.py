"""The map after each step, with the number of sea cucumbers that moved."""

from collections.abc import Iterator

from advent.toolkit.limits import limited
from advent.toolkit.steps import Step
from advent.year2021.day25 import Seafloor, step


def drawn(floor: Seafloor) -> list[str]:
    """Return the map as the puzzle draws it."""
    rows = [["."] * floor.width for _ in range(floor.height)]
    for symbol, herd in (">", floor.east), ("v", floor.south):
        for x, y in herd:
            rows[y][x] = symbol
    return ["".join(row) for row in rows]


def show_part1(floor: Seafloor) -> Iterator[Step]:
    """Yield every step, up to the first in which nothing moves."""
    for done in limited(50_000, "the herds are still moving after 50,000 steps"):
        before, floor = floor, step(floor)
        moved = {
            "moved east": len(floor.east - before.east),
            "moved south": len(floor.south - before.south),
        }
        yield Step(f"Step {done + 1}", moved, grid=drawn(floor))
        if floor == before:
            return
