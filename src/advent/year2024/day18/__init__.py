"""Search breadth first for the path, and merge fallen bytes to find the barrier.

The corners are cut off from each other exactly when a chain of bytes, joined along
sides or at corners, links the left or bottom edge to the top or right edge. Part two
keeps those chains in a union-find structure, with one extra item for each of the two
pairs of edges, and stops at the byte that puts both in one group. A byte on the start
or the exit touches both pairs, and so needs no case of its own.

**Input.** The bytes must be on the grid, whose side is at most 500, and may repeat.
Part one needs at least as many as it is told to drop. Part two doesn't assume that
the way is still open after those.

**Cost.** $O(s^2)$ for part one on a grid of side $s$. Part two makes at most ten
merges a byte, each in nearly constant time.
"""

from advent.toolkit.disjoint_sets import DisjointSets
from advent.toolkit.errors import InputError
from advent.toolkit.grid import AROUND, Point, neighbours
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import breadth_first

MAX_SIZE = 500


def parse(text: str) -> list[Point]:
    """Return where the bytes land, in order."""
    pairs = (
        line.ints(r"(\d+),(\d+)", "a place like '3,8'") for line in read_lines(text)
    )
    return [(x, y) for x, y in pairs]


def check_grid(falls: list[Point], size: int) -> None:
    """Raise InputError unless every byte lands on a grid of a workable size."""
    if size > MAX_SIZE:
        raise InputError(f"the grid's side may be at most {MAX_SIZE}")
    for x, y in falls:
        if x >= size or y >= size:
            raise InputError(f"the byte {x},{y} is outside a grid of side {size}")


def distances(falls: list[Point], size: int) -> dict[Point, int]:
    """Return the fewest steps from the top left to each cell that can be reached."""
    free = {(x, y) for x in range(size) for y in range(size)}.difference(falls)
    if (0, 0) not in free:
        return {}
    return dict(breadth_first((0, 0), lambda cell: free.intersection(neighbours(cell))))


def first_blocker(falls: list[Point], size: int) -> int:
    """Return the index of the byte that completes a barrier between the corners."""
    lower_left, upper_right = len(falls), len(falls) + 1
    chains = DisjointSets(len(falls) + 2)
    landed: dict[Point, int] = {}
    for index, (x, y) in enumerate(falls):
        if x == 0 or y == size - 1:
            chains.join(index, lower_left)
        if y == 0 or x == size - 1:
            chains.join(index, upper_right)
        for dx, dy in AROUND:
            if (other := landed.get((x + dx, y + dy))) is not None:
                chains.join(index, other)
        landed[x, y] = index
        if chains.leader(lower_left) == chains.leader(upper_right):
            return index
    raise InputError("the exit can still be reached after the last byte")


def part1(falls: list[Point], *, size: int = 71, fallen: int = 1024) -> int:
    """Return the fewest steps to the bottom right after the first bytes land."""
    check_grid(falls, size)
    if len(falls) < fallen:
        raise InputError(f"expected at least {fallen:,} bytes, found {len(falls):,}")
    steps = distances(falls[:fallen], size).get((size - 1, size - 1))
    if steps is None:
        raise InputError(f"the exit can't be reached after {fallen:,} bytes")
    return steps


def part2(falls: list[Point], *, size: int = 71) -> str:
    """Return the place of the first byte that cuts off the exit, as 'x,y'."""
    check_grid(falls, size)
    x, y = falls[first_blocker(falls, size)]
    return f"{x},{y}"
