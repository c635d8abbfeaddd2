"""Where grains come to rest, and the heap as it grows."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2022.day14 import Cell, pour, pour_on_floor


def draw(rock: set[Cell], sand: list[Cell], grains: int) -> Iterator[str]:
    """Yield the cave's rows after some grains, as wide as the finished heap needs."""
    xs, ys = zip(*rock, *sand, strict=True)
    symbols = dict.fromkeys(rock, "#") | dict.fromkeys(sand[:grains], "o")
    columns = range(min(xs), max(xs) + 1)
    for y in range(max(ys) + 1):
        yield "".join(symbols.get((x, y), ".") for x in columns)


def show_heap(rock: set[Cell], sand: list[Cell]) -> Iterator[Step]:
    """Yield the empty cave, and then the cave as the grains settle."""
    values = {"cells of rock": len(rock), "lowest rock": max(y for _, y in rock)}
    yield Step("Before any sand", values, grid=draw(rock, sand, 0))
    for n, cell in enumerate(sand, 1):
        # A large cave is drawn each time that the count doubles, and at the end.
        if len(sand) <= 100 or n.bit_count() == 1 or n == len(sand):
            yield Step(f"Grain {n} rests at {cell}", grid=draw(rock, sand, n))


def show_part1(rock: set[Cell]) -> Iterator[Step]:
    """Yield the grains that stay on the rock."""
    yield from show_heap(rock, pour(rock))


def show_part2(rock: set[Cell]) -> Iterator[Step]:
    """Yield the grains up to the one that blocks the source."""
    yield from show_heap(rock, pour_on_floor(rock))
