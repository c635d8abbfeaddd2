"""Follow the guard one move at a time, and detect a loop by a repeated state.

The guard's state is her cell and her heading. Each move either turns her or steps her
forwards. Part one counts the distinct cells of her patrol. Part two puts an obstruction
on each of those cells but the first, and patrols again: a state that recurs proves a
loop.

**Cost.** $O(v)$ for a patrol of $v$ moves. Part two makes up to $v$ patrols, each on a
copy of the map.
"""

from collections.abc import Iterator
from typing import NamedTuple

Cell = tuple[int, int]  # (x, y), with y growing downwards

HEADINGS = {">": (1, 0), "v": (0, 1), "<": (-1, 0), "^": (0, -1)}


class Lab(NamedTuple):
    """What is drawn in each cell, and where the guard starts."""

    cells: dict[Cell, str]
    guard: Cell


def parse(text: str) -> Lab:
    """Return the map, with the guard found on it."""
    rows = text.splitlines()
    cells = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}
    guard = next(cell for cell, symbol in cells.items() if symbol in HEADINGS)
    return Lab(cells, guard)


def patrol(lab: Lab) -> Iterator[tuple[Cell, Cell]]:
    """Yield the guard's cell and heading before each move, until she leaves."""
    x, y = lab.guard
    dx, dy = HEADINGS[lab.cells[x, y]]
    while (x, y) in lab.cells:
        yield (x, y), (dx, dy)
        if lab.cells.get((x + dx, y + dy)) == "#":
            dx, dy = -dy, dx
        else:
            x, y = x + dx, y + dy


def visited(lab: Lab) -> set[Cell]:
    """Return the cells that the guard stands on."""
    return {cell for cell, _ in patrol(lab)}


def part1(lab: Lab) -> int:
    """Return the number of cells that the guard visits."""
    return len(visited(lab))


def is_loop(lab: Lab) -> bool:
    """Return whether the guard stays on the map for ever."""
    seen = set()
    for state in patrol(lab):
        if state in seen:
            return True
        seen.add(state)
    return False


def obstructed(lab: Lab, cell: Cell) -> Lab:
    """Return a copy of the lab with one more obstruction."""
    return Lab(lab.cells | {cell: "#"}, lab.guard)


def part2(lab: Lab) -> int:
    """Return the number of cells where one more obstruction makes the guard loop."""
    candidates = visited(lab) - {lab.guard}
    return sum(is_loop(obstructed(lab, cell)) for cell in candidates)
