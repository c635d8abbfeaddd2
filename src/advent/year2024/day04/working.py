"""The words and the crosses, a row of the grid at a time."""

from collections.abc import Iterator
from itertools import groupby

from advent.toolkit.steps import Step
from advent.year2024.day04 import Grid, is_cross, words_from


def rows_of(grid: Grid) -> list[str]:
    """Return the grid as it is written."""
    rows = groupby(grid, key=lambda cell: cell[1])
    return ["".join(grid[cell] for cell in row) for _, row in rows]


def show_part1(grid: Grid) -> Iterator[Step]:
    """Yield the words whose X is in each row."""
    rows, total = rows_of(grid), 0
    for y, row in enumerate(rows):
        words = [
            [(x, y), (x + 3 * dx, y + 3 * dy)]
            for x in range(len(row))
            if row[x] == "X"
            for dx, dy in words_from(grid, (x, y))
        ]
        total += len(words)
        values = {"words": len(words), "total": total}
        yield Step(f"X in row {y}", values, grid=rows, lines={"XMAS": words})


def show_part2(grid: Grid) -> Iterator[Step]:
    """Yield the crosses whose A is in each row."""
    rows, total = rows_of(grid), 0
    for y, row in enumerate(rows):
        middles = [(x, y) for x in range(len(row)) if is_cross(grid, (x, y))]
        total += len(middles)
        values = {"crosses": len(middles), "total": total}
        yield Step(f"A in row {y}", values, grid=rows, points={"middle": middles})
