"""Sweep down the grid, carrying the state of one row to the next.

In part one the state is the set of columns that hold a beam, and every member that
meets a splitter adds one to the answer. In part two it maps each column to the number
of routes that lead there. A splitter adds its column's number to both sides, and the
answer is the sum below the last row.

**Input.** A rectangle of at most 10,000 rows, with one `S`. A beam that is split off
the side has left the grid, and its timeline counts. A beam that is split onto another
splitter is refused, because the rules don't say what it does.

**Cost.** $O(wh)$ steps for $h$ rows of width $w$, on numbers of up to $h$ bits. Only
two rows of state exist at a time.
"""

from collections import defaultdict
from functools import reduce
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import find_points
from advent.toolkit.parsing import parse_grid, read_lines

MAX_ROWS = 10_000  # Each row can double the answer, and it has to be printed.


class Manifold(NamedTuple):
    """The column of the source, and the splitters' columns in each row below it."""

    source: int
    rows: list[set[int]]


def parse(text: str) -> Manifold:
    """Return the source and the splitters."""
    rows = parse_grid(read_lines(text), ".^S")
    if len(rows) > MAX_ROWS:
        raise InputError(f"the grid has over {MAX_ROWS:,} rows")
    sources = find_points(rows, "S")
    if len(sources) != 1:
        raise InputError(f"expected one S, found {len(sources)}")
    [(source, top)] = sources
    below = rows[top + 1 :]
    splitters = [{x for x, cell in enumerate(row) if cell == "^"} for row in below]
    return Manifold(source, splitters)


def exits(column: int, splitters: set[int]) -> tuple[int, ...]:
    """Return the columns in which a beam leaves a row."""
    if column not in splitters:
        return (column,)
    if column - 1 in splitters or column + 1 in splitters:
        raise InputError("a beam meets two splitters side by side, which has no rule")
    return column - 1, column + 1


def descend(beams: set[int], splitters: set[int]) -> set[int]:
    """Return the columns that hold a beam after one more row."""
    split = {side for column in beams & splitters for side in exits(column, splitters)}
    return (beams - splitters) | split


def branch(timelines: dict[int, int], splitters: set[int]) -> dict[int, int]:
    """Return the number of timelines in each column after one more row."""
    below: defaultdict[int, int] = defaultdict(int)
    for column, count in timelines.items():
        for onward in exits(column, splitters):
            below[onward] += count
    return dict(below)


def part1(manifold: Manifold) -> int:
    """Return the number of splitters that a beam reaches."""
    beams, splits = {manifold.source}, 0
    for splitters in manifold.rows:
        splits += len(beams & splitters)
        beams = descend(beams, splitters)
    return splits


def part2(manifold: Manifold) -> int:
    """Return the number of routes from the source out of the grid."""
    return sum(reduce(branch, manifold.rows, {manifold.source: 1}).values())
