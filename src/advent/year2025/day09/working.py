"""Each rectangle that is the largest so far, drawn among the red tiles."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from advent.toolkit.steps import Step
from advent.year2025.day09 import Tile, allowed_pairs, area


def records(pairs: Iterable[tuple[Tile, Tile]]) -> Iterator[Step]:
    """Yield each rectangle that beats all those before it."""
    best = 0
    for a, b in pairs:
        if (size := area(a, b)) > best:
            best, sides = size, [a, (a[0], b[1]), b, (b[0], a[1]), a]
            yield Step(f"{a} to {b}", {"area": size}, lines={"rectangle": [sides]})


def show_part1(tiles: list[Tile]) -> Iterator[Step]:
    """Yield ever larger rectangles, with the red tiles."""
    for step in records(combinations(tiles, 2)):
        yield step._replace(points={"red tile": tiles})


def show_part2(tiles: list[Tile]) -> Iterator[Step]:
    """Yield ever larger allowed rectangles, with the loop."""
    loop = [*tiles, tiles[0]]
    for step in records(allowed_pairs(tiles)):
        yield step._replace(lines={"loop": [loop], **step.lines})
