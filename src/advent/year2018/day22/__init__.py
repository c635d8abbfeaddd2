r"""Fill in the cave row by row, and search it a whole minute at a time.

A state is a region and a tool that it allows. The states first reached at minute $t$
are the unseen ones that are a step from those of minute $t - 1$, or a change of tool
from those of minute $t - 7$. Each minute's states are one NumPy array.

A route that passes the target $(x, y)$ by $m$ columns or rows has at least
$x + y + 2m$ steps. So a first search in a narrow cave finds some time $T$, and a second
with a margin of $\lfloor (T - x - y) / 2 \rfloor$ is certain to contain a best route.

**Input.** $x + y$ is at most 8,500 and $xy$ at most 2,500,000. Part two is refused if
the mouth and the target are wet, which rules out the torch.

**Cost.** Part one takes $O(xy)$ steps. Part two fills in $(x + m)(y + m)$ regions, and
expands each state once at most, with a sort each minute to remove repeats.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MODULUS = 20183
MAX_DISTANCE = 8500
MAX_AREA = 2_500_000
TORCH = 1
CHANGE = 7
FIRST_MARGIN = 20  # Any value gives the same answer. This one is quick.


class Scan(NamedTuple):
    """The cave's depth, and the position of the target."""

    depth: int
    x: int
    y: int


def parse(text: str) -> Scan:
    """Return the depth and the target."""
    first, *others = read_lines(text)
    [depth] = first.ints(r"depth: (\d+)", "a depth like 'depth: 600'")
    if len(others) != 1:
        raise InputError("expected one line after the depth, with the target")
    x, y = others[0].ints(r"target: (\d+),(\d+)", "a target like 'target: 4,20'")
    if x + y > MAX_DISTANCE:
        raise InputError(f"the target is more than {MAX_DISTANCE:,} steps away")
    if x * y > MAX_AREA:
        raise InputError(f"the rectangle to the target has over {MAX_AREA:,} regions")
    return Scan(depth, x, y)


def erosion_levels(scan: Scan, width: int, height: int) -> Iterator[list[int]]:
    """Yield the erosion levels of the top left of the cave, a row at a time."""
    depth = scan.depth % MODULUS
    row = [(x * 16807 + depth) % MODULUS for x in range(width)]
    for y in range(height):
        if y > 0:
            row = [(y * 48271 + depth) % MODULUS, *row[1:]]
        target = scan.x if y == scan.y else None
        for x in range(width):
            if x == target:
                row[x] = depth
            elif x and y:
                row[x] = (row[x - 1] * row[x] + depth) % MODULUS
        yield row


def region_types(scan: Scan, margin: int = 0) -> list[str]:
    """Return rows of 0 (rocky), 1 (wet) and 2 (narrow), to `margin` past the target."""
    levels = erosion_levels(scan, scan.x + margin + 1, scan.y + margin + 1)
    return ["".join(["012"[level % 3] for level in row]) for row in levels]


def part1(scan: Scan) -> int:
    """Return the total risk of the rectangle from the mouth to the target."""
    return sum(row.count("1") + 2 * row.count("2") for row in region_types(scan))


def allowed_states(rows: list[str]) -> NDArray[np.bool_]:
    """Return whether each state is allowed, with a wall to the right and below."""
    cave = "#".join([*rows, "#" * (len(rows[0]) + 1)])
    types = np.frombuffer(cave.encode(), dtype=np.uint8)
    tools = [(types != ord(tool)) & (types != ord("#")) for tool in "012"]
    return np.column_stack(tools).ravel()


def explore(rows: list[str]) -> Iterator[NDArray[np.intp]]:
    """Yield, for each minute from 0, the states that are first reached then."""
    width = len(rows[0]) + 1
    steps = 3 * np.array([[1], [-1], [width], [-width]], dtype=np.intp)
    tools = np.array([[0], [1], [2]], dtype=np.intp)
    unseen = allowed_states(rows)
    front = np.array([TORCH], dtype=np.intp)
    changing = deque([front[:0]] * (CHANGE - 1))
    while True:
        yield front
        unseen[front] = False
        changing.append(front // 3 * 3)
        near = np.concatenate((front + steps, changing.popleft() + tools), axis=None)
        near = np.sort(near[unseen[near]])
        # Sorting puts repeats side by side. This is quicker than `np.unique`.
        front = np.concatenate((near[:1], near[1:][near[1:] != near[:-1]]))


def quickest(scan: Scan, margin: int) -> int:
    """Return the least time of the routes that pass the target by `margin` at most."""
    rows = region_types(scan, margin)
    if rows[0][0] == str(TORCH):
        raise InputError("the mouth and the target are wet, so the torch is no use")
    target = 3 * (scan.y * (len(rows[0]) + 1) + scan.x) + TORCH
    minutes = enumerate(explore(rows))
    return next(minute for minute, front in minutes if target in front)


def part2(scan: Scan) -> int:
    """Return the fewest minutes in which the target can be reached with the torch."""
    known = quickest(scan, FIRST_MARGIN)
    return quickest(scan, (known - scan.x - scan.y) // 2)
