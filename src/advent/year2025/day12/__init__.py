r"""Decide each packing by two counting bounds, or else by an exhaustive search.

A $w \times h$ region fails if its presents have more than $wh$ cells, and succeeds if
there are at most $\lfloor w/3 \rfloor \lfloor h/3 \rfloor$ of them. Any other region is
searched depth first. The first free cell, in rows along the shorter side, either begins
a present or is left empty, while spare area lasts. A state is a bit set of free cells
with the counts still wanted, and no state is expanded twice.

Every shape fits within 3 by 3. On real inputs, the two bounds settle every region.

**Cost.** $O(s)$ a region for $s$ shapes, when a bound applies. The states of a search
number at most $wh \cdot 2^{2w + 1} \prod (c_i + 1)$, for shorter side $w$ and counts
$c_i$.
"""

from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.grid import Point, find_points

SIDE = 3  # Every shape fits in a square of this side.

Shape = frozenset[Point]


class Region(NamedTuple):
    """A rectangle, turned so that `width <= length`, and the count of each shape."""

    width: int
    length: int
    counts: tuple[int, ...]


class Farm(NamedTuple):
    """The shapes in order, and the regions."""

    shapes: list[Shape]
    regions: list[Region]


def parse(text: str) -> Farm:
    """Return the shapes and the regions."""
    *drawings, listing = text.split("\n\n")
    shapes = [frozenset(find_points(block.split()[1:], "#")) for block in drawings]
    regions = []
    for line in listing.splitlines():
        size, counts = line.split(":")
        width, length = sorted(map(int, size.split("x")))
        regions.append(Region(width, length, tuple(map(int, counts.split()))))
    return Farm(shapes, regions)


def spare_cells(shapes: list[Shape], region: Region) -> int:
    """Return how many cells any packing would leave empty."""
    spare = region.width * region.length
    for number, count in enumerate(region.counts):
        spare -= count * len(shapes[number])
    return spare


def verdict(shapes: list[Shape], region: Region) -> bool | None:
    """Return whether the presents fit, or None if counting can't tell."""
    blocks = (region.width // SIDE) * (region.length // SIDE)
    if sum(region.counts) <= blocks:
        return True
    if spare_cells(shapes, region) < 0:
        return False
    return None


def orientations(shape: Shape) -> set[Shape]:
    """Return a shape's turns and flips, each with its first cell moved to (0, 0)."""
    found = set()
    cells = list(shape)
    for _ in range(4):
        cells = [(-y, x) for x, y in cells]
        for image in cells, [(-x, y) for x, y in cells]:
            top, left = min((y, x) for x, y in image)
            found.add(frozenset((x - left, y - top) for x, y in image))
    return found


class State(NamedTuple):
    """The undecided cells as bits, the presents to place, and the cells to spare."""

    free: int
    wanted: tuple[int, ...]
    spare: int


def prepare(shapes: list[Shape], region: Region) -> tuple[State, list[list[int]]]:
    """Return the empty region, and each shape's orientations as bits."""
    stride = region.width + SIDE - 1  # The margin stops shapes from wrapping round.
    row = (1 << region.width) - 1
    free = sum(row << (y * stride) for y in range(region.length))
    masks = []
    for shape in shapes:
        ways = orientations(shape)
        masks.append(sorted(sum(1 << (y * stride + x) for x, y in way) for way in ways))
    return State(free, region.counts, spare_cells(shapes, region)), masks


def moves(state: State, masks: list[list[int]]) -> Iterator[State]:
    """Yield the states that follow from each way to decide the first free cell."""
    free, wanted, spare = state
    first = free & -free
    for shape, left in enumerate(wanted):
        if left == 0:
            continue
        for mask in masks[shape]:
            placed = mask * first
            if placed & free == placed:
                fewer = (*wanted[:shape], left - 1, *wanted[shape + 1 :])
                yield State(free ^ placed, fewer, spare)
    if spare > 0:
        yield State(free ^ first, wanted, spare - 1)


def explore(start: State, masks: list[list[int]]) -> Iterator[State]:
    """Yield every state that can be reached, once each, depth first."""
    seen = set()
    stack = [start]
    while stack:
        state = stack.pop()
        if state not in seen:
            seen.add(state)
            yield state
            stack += reversed(list(moves(state, masks)))


def fits(shapes: list[Shape], region: Region) -> bool:
    """Return whether a region can hold its presents."""
    if (known := verdict(shapes, region)) is not None:
        return known
    return any(not any(state.wanted) for state in explore(*prepare(shapes, region)))


def part1(farm: Farm) -> int:
    """Return the number of regions that can hold their presents."""
    return sum(fits(farm.shapes, region) for region in farm.regions)
