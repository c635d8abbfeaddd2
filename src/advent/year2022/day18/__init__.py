"""Count the faces between lava and air, and flood a box to find the outside air.

A face belongs to the surface when the cell beyond it isn't lava. For part two, the
droplet is put in a box with one cell to spare on every side. That outer layer is
connected, so a breadth-first search from a corner reaches all of the outside air, and
a face counts only if the cell beyond it was reached.

**Input.** The cubes needn't touch, and coordinates may be negative. A cube that is
listed twice counts once. In part two, the box may have at most 500,000 cells.

**Cost.** Part one is linear in the number of cubes, and part two in the box's volume.
"""

from itertools import product
from math import prod

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import breadth_first

Cube = tuple[int, int, int]

MAX_VOLUME = 500_000


def parse(text: str) -> set[Cube]:
    """Return the cells that are lava."""
    pattern, expected = r"(-?\d+),(-?\d+),(-?\d+)", "a cube like '4,0,7'"
    rows = (line.ints(pattern, expected) for line in read_lines(text))
    return {(x, y, z) for x, y, z in rows}


def touching(cube: Cube) -> set[Cube]:
    """Return the six cells that share a face with a cell."""
    x, y, z = cube
    return {
        (x - 1, y, z),
        (x + 1, y, z),
        (x, y - 1, z),
        (x, y + 1, z),
        (x, y, z - 1),
        (x, y, z + 1),
    }


def part1(lava: set[Cube]) -> int:
    """Return the number of faces that don't touch another cube."""
    return sum(len(touching(cube) - lava) for cube in lava)


def outside_air(lava: set[Cube]) -> set[Cube]:
    """Return the air in a box around the lava that can be reached from its corner."""
    xs, ys, zs = (range(min(a) - 1, max(a) + 2) for a in zip(*lava, strict=True))
    if prod(side.stop - side.start for side in (xs, ys, zs)) > MAX_VOLUME:
        raise InputError(f"the box around the cubes has over {MAX_VOLUME:,} cells")
    air = set(product(xs, ys, zs)) - lava
    flood = breadth_first((xs[0], ys[0], zs[0]), lambda cell: touching(cell) & air)
    return {cell for cell, _ in flood}


def part2(lava: set[Cube]) -> int:
    """Return the number of faces that touch the outside air."""
    outside = outside_air(lava)
    return sum(len(touching(cube) & outside) for cube in lava)
