"""Keep each herd as a set of cells, and build a new set for every move.

A sea cucumber moves if the cell ahead, wrapped round the map, is in neither herd. The
east-facing herd moves first, and the south-facing herd sees the result. The answer is
the first step that changes nothing. Some maps never come to rest, so it gives up after
50,000 steps.

**Cost.** $O(c)$ time a step, for $c$ sea cucumbers.
"""

from typing import NamedTuple

from advent.toolkit.errors import InputError

Herd = set[tuple[int, int]]  # (x, y), with y growing downwards


class Seafloor(NamedTuple):
    """The size of the map, and where each herd is."""

    width: int
    height: int
    east: Herd
    south: Herd


def parse(text: str) -> Seafloor:
    """Return the seafloor before the first step."""
    rows = text.splitlines()
    cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
    east = {cell for cell in cells if cells[cell] == ">"}
    south = {cell for cell in cells if cells[cell] == "v"}
    return Seafloor(len(rows[0]), len(rows), east, south)


def move(floor: Seafloor, herd: Herd, dx: int, dy: int) -> Herd:
    """Return a herd after each member with an empty cell ahead has moved into it."""
    width, height, east, south = floor
    moved = set()
    for x, y in herd:
        ahead = (x + dx) % width, (y + dy) % height
        moved.add((x, y) if ahead in east or ahead in south else ahead)
    return moved


def step(floor: Seafloor) -> Seafloor:
    """Return the seafloor after both herds have had their turn."""
    floor = floor._replace(east=move(floor, floor.east, 1, 0))
    return floor._replace(south=move(floor, floor.south, 0, 1))


def part1(floor: Seafloor) -> int:
    """Return the first step in which nothing moves."""
    for number in range(1, 50_001):
        before, floor = floor, step(floor)
        if floor == before:
            return number
    raise InputError("the herds are still moving after 50,000 steps")
