"""Keep the set of all the cells where the expedition could be, a minute at a time.

A blizzard's place at any minute is its start plus that many steps, modulo the size of
the floor. Each minute spreads the set to its neighbours, and removes walls and
blizzards from it: a breadth-first search over pairs of a cell and a minute. Each leg of
part two starts when the last one first arrives, which loses nothing, because it is
always safe to wait in a gap of the wall.

**Cost.** $O(wh)$ a minute, on a floor of $w$ by $h$ cells. It gives up on a crossing
after 50,000 minutes.
"""

from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.grid import ARROW_STEPS, neighbours
from advent.toolkit.limits import limited

Cell = tuple[int, int]  # (x, y), where (0, 0) is the top left of the floor


class Valley(NamedTuple):
    """The floor's size, and what is where at minute 0."""

    width: int
    height: int
    entrance: Cell
    exit: Cell
    ground: set[Cell]  # everything that isn't wall
    blizzards: list[tuple[Cell, Cell]]  # a start and a step


def parse(text: str) -> Valley:
    """Return the valley, with the top and left walls at -1."""
    rows = text.splitlines()
    cells = {(x, y): c for y, row in enumerate(rows, -1) for x, c in enumerate(row, -1)}
    ground = [cell for cell, c in cells.items() if c != "#"]
    blizzards = [(cell, ARROW_STEPS[c]) for cell, c in cells.items() if c in "<>^v"]
    width, height = len(rows[0]) - 2, len(rows) - 2
    return Valley(width, height, ground[0], ground[-1], set(ground), blizzards)


def blizzards_at(valley: Valley, minute: int) -> set[Cell]:
    """Return the cells that hold a blizzard at some minute."""
    return {
        ((x + dx * minute) % valley.width, (y + dy * minute) % valley.height)
        for (x, y), (dx, dy) in valley.blizzards
    }


def reachable(
    valley: Valley, start: Cell, minute: int
) -> Iterator[tuple[int, set[Cell]]]:
    """Yield each later minute, with all the cells where you could be by then."""
    cells = {start}
    for _ in limited(50_000, "there is no way across within 50,000 minutes"):
        minute += 1
        options = cells | {step for cell in cells for step in neighbours(cell)}
        cells = (options & valley.ground) - blizzards_at(valley, minute)
        yield minute, cells


def arrival(valley: Valley, start: Cell, goal: Cell, minute: int) -> int:
    """Return the first minute at the goal, if you are at the start at some minute."""
    return next(now for now, cells in reachable(valley, start, minute) if goal in cells)


def part1(valley: Valley) -> int:
    """Return the fewest minutes from the entrance to the exit."""
    return arrival(valley, valley.entrance, valley.exit, 0)


def part2(valley: Valley) -> int:
    """Return the fewest minutes to cross, go back, and cross again."""
    there = arrival(valley, valley.entrance, valley.exit, 0)
    back = arrival(valley, valley.exit, valley.entrance, there)
    return arrival(valley, valley.entrance, valley.exit, back)
