r"""Reduce the grid to a graph of splitters, and share the work between entry points.

Light is reversible, so a splitter that is hit end on may be treated as firing both
ways: the extra beam only retraces lit tiles. A *ray* therefore runs, by way of mirrors,
to the next splitter or off the grid, and each splitter leads to at most two others.
Sets of tiles are integers, with a bit for each tile.

Part one searches the graph from one entry. Part two finds its strongly connected
components with Kosaraju's algorithm, downstream ones first, and gives each the union of
its own rays and of all that it leads to. An entry then costs one ray and one union.

**Cost.** $O(t)$ steps and $O(k + w + h)$ operations on $t$-bit integers, for a grid of
$w$ by $h$ with $t$ tiles, of which $k$ are mirrors or splitters.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from advent.toolkit.search import breadth_first


class Light(NamedTuple):
    """Some lit tiles as a bit set, and the splitters at which the light stopped."""

    tiles: int
    splitters: list[int]


@dataclass(frozen=True)
class Contraption:
    """The grid as one string, framed in spaces. A step down adds `stride`."""

    tiles: str
    stride: int

    @cached_property
    def column(self) -> int:
        """The bit set of the first tile in every row."""
        return sum(1 << at for at in range(0, len(self.tiles), self.stride))

    @cached_property
    def fired(self) -> dict[int, Light]:
        """What each splitter lights with its own two rays."""
        steps = {"-": 1, "|": self.stride}
        return {
            at: fire(self, at, steps[tile])
            for at, tile in enumerate(self.tiles)
            if tile in steps
        }


def parse(text: str) -> Contraption:
    """Return the grid, with a frame around it."""
    rows = text.splitlines()
    width = len(rows[0])
    framed = (row.center(width + 2) for row in ["", *rows, ""])
    return Contraption("".join(framed), width + 2)


def straight(grid: Contraption, first: int, last: int) -> int:
    """Return the bit set of the tiles from `first` to `last`, in a row or a column."""
    low, length = min(first, last), abs(last - first)
    run = (2 << length) - 1
    return (run if length < grid.stride else run & grid.column) << low


def ray(grid: Contraption, at: int, step: int) -> Light:
    """Return the light that leaves a tile, as far as a splitter or the frame."""
    tiles, lit = grid.tiles, 0
    while tiles[at + step] != " ":
        first = at = at + step
        while tiles[at] == ".":
            at += step
        if tiles[at] == " ":
            return Light(lit | straight(grid, first, at - step), [])
        lit |= straight(grid, first, at)
        if tiles[at] in "|-":
            return Light(lit, [at])
        turned = grid.stride // step  # swaps right with down, and left with up
        step = turned if tiles[at] == "\\" else -turned
    return Light(lit, [])


def fire(grid: Contraption, splitter: int, step: int) -> Light:
    """Return the light of the rays from both ends of a splitter."""
    one, other = ray(grid, splitter, step), ray(grid, splitter, -step)
    return Light(one.tiles | other.tiles, one.splitters + other.splitters)


def part1(grid: Contraption) -> int:
    """Return the number of tiles lit from the top left corner, heading right."""
    lit, hit = ray(grid, grid.stride, 1)
    for first in hit:
        for splitter, _ in breadth_first(first, lambda at: grid.fired[at].splitters):
            lit |= grid.fired[splitter].tiles
    return lit.bit_count()


def downstream_first(fired: Mapping[int, Light]) -> list[int]:
    """Return the splitters, with each group first appearing after those it feeds."""
    feeders: dict[int, list[int]] = {splitter: [] for splitter in fired}
    for splitter, light in fired.items():
        for target in light.splitters:
            feeders[target].append(splitter)
    finished, seen = [], set()
    stack = [(splitter, False) for splitter in fired]
    while stack:
        splitter, explored = stack.pop()
        if explored:
            finished.append(splitter)
        elif splitter not in seen:
            seen.add(splitter)
            stack.append((splitter, True))
            stack += [(feeder, False) for feeder in feeders[splitter]]
    return finished[::-1]


def settle(fired: Mapping[int, Light]) -> dict[int, int]:
    """Return every tile that is lit in the end, for each splitter that might be hit."""
    totals: dict[int, int] = {}

    def unsettled(splitter: int) -> list[int]:
        return [target for target in fired[splitter].splitters if target not in totals]

    for first in downstream_first(fired):
        if first not in totals:
            group = [splitter for splitter, _ in breadth_first(first, unsettled)]
            lit = 0
            for splitter in group:
                lit |= fired[splitter].tiles
                for target in fired[splitter].splitters:
                    if target in totals:
                        lit |= totals[target]
            totals.update(dict.fromkeys(group, lit))
    return totals


def entries(grid: Contraption) -> Iterator[tuple[int, int]]:
    """Yield each tile of the frame that faces the grid, with the step inwards."""
    stride, bottom = grid.stride, len(grid.tiles) - grid.stride
    for x in range(1, stride - 1):
        yield from ((x, stride), (bottom + x, -stride))
    for left in range(stride, bottom, stride):
        yield from ((left, 1), (left + stride - 1, -1))


def part2(grid: Contraption) -> int:
    """Return the most tiles that can be lit from any place on the edge."""
    totals = settle(grid.fired)
    rays = (ray(grid, at, step) for at, step in entries(grid))
    return max((lit | totals[hit[0]] if hit else lit).bit_count() for lit, hit in rays)
