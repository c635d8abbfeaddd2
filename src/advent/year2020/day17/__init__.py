r"""Keep the active cubes in a set, and let each one add 1 to its neighbours' counts.

This is the Game of Life with more coordinates. A cube is a tuple of any length, so the
same cycle serves both parts. Only a cube that some active cube touches can be active
next, and those are the cubes that get a count.

**Cost.** $O(3^d a)$ for a cycle with $a$ active cubes in $d$ dimensions.
"""

from collections import Counter
from itertools import product

Cube = tuple[int, ...]  # one number for each coordinate


def parse(text: str) -> set[Cube]:
    """Return the (x, y) of each active cube in the starting slice."""
    rows = text.splitlines()
    return {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "#"}


def neighbours(cube: Cube) -> list[Cube]:
    """Return the other cubes whose coordinates all differ by at most 1."""
    choices = [(n - 1, n, n + 1) for n in cube]
    return [other for other in product(*choices) if other != cube]


def cycle(active: set[Cube]) -> set[Cube]:
    """Return the cubes that are active one cycle later."""
    counts = Counter(other for cube in active for other in neighbours(cube))
    return {cube for cube, n in counts.items() if n == 3 or (n == 2 and cube in active)}


def boot(active: set[Cube], cycles: int) -> set[Cube]:
    """Return the cubes that are active after some cycles."""
    for _ in range(cycles):
        active = cycle(active)
    return active


def part1(start: set[Cube], *, cycles: int = 6) -> int:
    """Return the number of cubes that end up active."""
    return len(boot({(x, y, 0) for x, y in start}, cycles))


def part2(start: set[Cube], *, cycles: int = 6) -> int:
    """Return the number of cubes that end up active in four dimensions."""
    return len(boot({(x, y, 0, 0) for x, y in start}, cycles))
