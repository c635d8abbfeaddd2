"""Each row's part numbers and each star's neighbours, with a picture of both."""

from collections.abc import Iterator
from itertools import groupby
from math import prod

from advent.toolkit.steps import Step
from advent.year2023.day03 import Schematic, numbers_by_star, part_numbers


def rows_of(schematic: Schematic) -> list[str]:
    """Return the schematic as it is drawn, up to its last row and column in use."""
    cells = dict(schematic.symbols)
    for value, y, start, stop in schematic.numbers:
        for x, digit in enumerate(str(value).zfill(stop - start), start):
            cells[x, y] = digit
    xs, ys = (range(max(axis) + 1) for axis in zip(*cells, strict=True))
    return ["".join(cells.get((x, y), ".") for x in xs) for y in ys]


def show_part1(schematic: Schematic) -> Iterator[Step]:
    """Yield the numbers that each row counts and leaves out, and mark the latter."""
    parts, total = set(part_numbers(schematic)), 0
    for y, group in groupby(schematic.numbers, key=lambda number: number.y):
        row = list(group)
        counted = [number.value for number in row if number in parts]
        others = [number.value for number in row if number not in parts]
        total += sum(counted)
        yield Step(f"Row {y}", {"counted": counted, "left out": others, "sum": total})
    lone = [number for number in schematic.numbers if number not in parts]
    marks = {"left out": [(x, n.y) for n in lone for x in range(n.start, n.stop)]}
    yield Step("The schematic", {"sum": total}, grid=rows_of(schematic), points=marks)


def show_part2(schematic: Schematic) -> Iterator[Step]:
    """Yield each star that touches a number, in reading order, and mark the gears."""
    around, total = numbers_by_star(schematic), 0
    for star in sorted(around, key=lambda cell: cell[::-1]):
        total += (ratio := prod(around[star]) if len(around[star]) == 2 else 0)
        values = {"numbers": around[star], "ratio": ratio, "sum": total}
        yield Step(f"The star at {star}", values)
    marks = {"gear": [star for star in around if len(around[star]) == 2]}
    yield Step("The schematic", {"sum": total}, grid=rows_of(schematic), points=marks)
