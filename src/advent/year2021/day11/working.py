"""The grid after each step, with the octopuses that flashed."""

from collections.abc import Iterator
from itertools import groupby, islice

from advent.toolkit.steps import Step
from advent.year2021.day11 import Levels, part2, simulate


def rows_of(levels: Levels) -> Iterator[str]:
    """Yield the grid as it is written."""
    for _, row in groupby(levels, key=lambda cell: cell[1]):
        yield "".join(str(levels[cell]) for cell in row)


def show_part1(levels: Levels, *, steps: int) -> Iterator[Step]:
    """Yield the grid after each step, with the count of flashes up to there."""
    total = 0
    for number, (after, flashed) in enumerate(islice(simulate(levels), steps), 1):
        total += len(flashed)
        values, marks = {"flashes": len(flashed), "total": total}, {"flashed": flashed}
        yield Step(f"After step {number}", values, grid=rows_of(after), points=marks)


def show_part2(levels: Levels) -> Iterator[Step]:
    """Yield the same, as far as the step in which they all flash."""
    yield from show_part1(levels, steps=part2(levels))
