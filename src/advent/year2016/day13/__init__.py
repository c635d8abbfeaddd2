r"""Search breadth first through a maze whose cells are calculated on demand.

With input $n$, the cell $(x, y)$ is open when $x, y \ge 0$ and
$x^2 + 3x + 2xy + y + y^2 + n$ has an even number of ones in binary. One generator
yields the cells that can be reached from $(1, 1)$ in order of distance. Part one reads
it as far as the goal, and part two until the distance passes the allowance.

**Input.** One number, for which the starting cell is open. No bound is put on the
coordinates, but a search gives up after 100,000 cells.

**Cost.** Time and memory are linear in the cells reached, which are $O(d^2)$ for a
search to distance $d$.
"""

from collections.abc import Iterator
from itertools import takewhile

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, neighbours
from advent.toolkit.parsing import read_line
from advent.toolkit.search import breadth_first

START = (1, 1)
MAX_CELLS = 100_000


def parse(text: str) -> int:
    """Return the number that decides where the walls are."""
    [number] = read_line(text).ints(r"(\d+)", "a whole number")
    return number


def is_open(cell: Point, number: int) -> bool:
    """Return whether a cell can be stood on."""
    x, y = cell
    value = x * x + 3 * x + 2 * x * y + y + y * y + number
    return x >= 0 and y >= 0 and value.bit_count() % 2 == 0


def explore(number: int) -> Iterator[tuple[Point, int]]:
    """Yield each cell that can be reached, with its distance, nearest first."""
    if not is_open(START, number):
        raise InputError(f"the number {number} puts the start inside a wall")

    def moves(cell: Point) -> list[Point]:
        return [beside for beside in neighbours(cell) if is_open(beside, number)]

    for reached, found in enumerate(breadth_first(START, moves)):
        if reached == MAX_CELLS:
            raise InputError(f"the search is unfinished after {MAX_CELLS:,} cells")
        yield found


def part1(number: int, *, x: int = 31, y: int = 39) -> int:
    """Return the fewest steps to the goal."""
    for cell, distance in explore(number):
        if cell == (x, y):
            return distance
    raise InputError(f"no path leads to {x},{y}")


def part2(number: int, *, steps: int = 50) -> int:
    """Return how many cells are within some steps of the start."""
    nearby = takewhile(lambda found: found[1] <= steps, explore(number))
    return sum(1 for _ in nearby)
