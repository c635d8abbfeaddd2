r"""Decide each packing by two counting bounds, or else by an exhaustive search.

A $w \times h$ region fails if its presents have more than $wh$ cells, and succeeds if
there are at most $\lfloor w/3 \rfloor \lfloor h/3 \rfloor$ of them. Any other region is
searched depth first. The first free cell, in rows along the shorter side, either begins
a present or is left empty, while spare area lasts. A state is a bit set of free cells
with the counts still wanted, and no state is expanded twice.

**Input.** Up to 20 shapes, each drawn within 3 by 3. The bounds work at any size, and
have settled every real region that we have seen. A search may cover 2,500 cells, and
all the searches together may visit 250,000 states, less 100 for each search. Past
either limit the solver raises an error and does not guess.

**Cost.** $O(s)$ a region for $s$ shapes, when a bound applies. The states of a search
number at most $wh \cdot 2^{2w + 1} \prod (c_i + 1)$, for shorter side $w$ and counts
$c_i$.
"""

from collections.abc import Iterator
from itertools import count
from operator import mul
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points
from advent.toolkit.parsing import Line, parse_grid, read_blocks

MAX_SHAPES = 20
MAX_CELLS = 2_500
MAX_STATES = 250_000
SETUP = 100  # Each search is charged this many states for `prepare`.
SIDE = 3  # Every shape fits in a square of this side.

Shape = frozenset[Point]


class Region(NamedTuple):
    """A rectangle, turned so that `width <= length`, and the count of each shape."""

    width: int
    length: int
    counts: tuple[int, ...]
    line: Line


class Farm(NamedTuple):
    """The shapes in order, and the regions."""

    shapes: list[Shape]
    regions: list[Region]


def parse_shape(block: list[Line], number: int) -> Shape:
    """Return the cells of the drawing under a numbered heading."""
    heading, *drawing = block
    heading.match(f"{number}:", f"the heading '{number}:'")
    rows = parse_grid(drawing, "#.") if drawing else []
    cells = find_points(rows, "#")
    if not cells or max(len(rows), len(rows[0])) > SIDE:
        raise heading.error(f"a shape of at most {SIDE} by {SIDE} under this line")
    return frozenset(cells)


def parse(text: str) -> Farm:
    """Return the shapes and the regions."""
    *drawings, listing = read_blocks(text)
    if not 1 <= len(drawings) <= MAX_SHAPES:
        raise InputError(f"expected 1 to {MAX_SHAPES} shapes, and then the regions")
    shapes = [parse_shape(block, number) for number, block in enumerate(drawings)]
    pattern = r"([1-9]\d*)x([1-9]\d*):" + r" (\d+)" * len(shapes)
    expected = f"a region like '6x4:{' 1' * len(shapes)}'"
    regions = []
    for line in listing:
        a, b, *counts = line.ints(pattern, expected)
        regions.append(Region(min(a, b), max(a, b), tuple(counts), line))
    return Farm(shapes, regions)


def spare_cells(shapes: list[Shape], region: Region) -> int:
    """Return how many cells any packing would leave empty."""
    needed: int = sum(map(mul, map(len, shapes), region.counts))
    return region.width * region.length - needed


def fits(shapes: list[Shape], region: Region, visits: Iterator[int]) -> bool:
    """Return whether a region can hold its presents. `visits` counts search states."""
    if spare_cells(shapes, region) < 0:
        return False
    if sum(region.counts) <= (region.width // SIDE) * (region.length // SIDE):
        return True
    return can_pack(shapes, region, visits)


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
    free = sum(row << y * stride for y in range(region.length))
    masks = [
        sorted(sum(1 << y * stride + x for x, y in way) for way in orientations(shape))
        for shape in shapes
    ]
    return State(free, region.counts, spare_cells(shapes, region)), masks


def moves(state: State, masks: list[list[int]]) -> Iterator[State]:
    """Yield the states that follow from each way to decide the first free cell."""
    free, wanted, spare = state
    first = free & -free
    for shape, left in enumerate(wanted):
        for mask in masks[shape] if left else ():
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


def can_pack(shapes: list[Shape], region: Region, visits: Iterator[int]) -> bool:
    """Return whether a search finds a place for every present."""
    if region.width * region.length > MAX_CELLS:
        raise region.line.error(f"at most {MAX_CELLS:,} cells in a region to search")
    for _ in range(SETUP):
        next(visits)
    for state in explore(*prepare(shapes, region)):
        if next(visits) >= MAX_STATES:
            raise region.line.error(f"at most {MAX_STATES:,} states to search in all")
        if not any(state.wanted):
            return True
    return False


def part1(farm: Farm) -> int:
    """Return the number of regions that can hold their presents."""
    visits = count()
    return sum(fits(farm.shapes, region, visits) for region in farm.regions)
