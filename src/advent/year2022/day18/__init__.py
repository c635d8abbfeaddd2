"""Count the faces between lava and air, and flood a box to find the outside air.

A face belongs to the surface when the cell beyond it isn't lava. For part two, the
droplet is put in a box with one cell to spare on every side. That outer layer is
connected, so a flood fill from a corner reaches all of the outside air, and a face
counts only if the cell beyond it was reached.

**Cost.** Part one is linear in the number of cubes, and part two in the box's volume.
"""

from collections import deque

Cube = tuple[int, int, int]


def parse(text: str) -> set[Cube]:
    """Return the cells that are lava."""
    rows = [line.split(",") for line in text.splitlines()]
    return {(int(x), int(y), int(z)) for x, y, z in rows}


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


def bounding_box(lava: set[Cube]) -> list[range]:
    """Return the ranges of x, y and z that hold the lava, with a margin of one."""
    return [range(min(axis) - 1, max(axis) + 2) for axis in zip(*lava, strict=True)]


def outside_air(lava: set[Cube]) -> set[Cube]:
    """Return the air in the box that can be reached from its corner."""
    xs, ys, zs = bounding_box(lava)
    corner = xs[0], ys[0], zs[0]
    outside, queue = {corner}, deque([corner])
    while queue:
        for x, y, z in touching(queue.popleft()) - lava - outside:
            if x in xs and y in ys and z in zs:
                outside.add((x, y, z))
                queue.append((x, y, z))
    return outside


def part2(lava: set[Cube]) -> int:
    """Return the number of faces that touch the outside air."""
    outside = outside_air(lava)
    return sum(len(touching(cube) & outside) for cube in lava)
