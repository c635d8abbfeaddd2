r"""Calculate where each step lands on a map that repeats sideways.

On a slope of $r$ right and $d$ down, step $k$ is in row $kd$ and column
$kr \bmod w$ of a map $w$ columns wide. Part one counts the trees at those squares for
one slope, and part two multiplies the counts for five. The start is taken to be open.

**Cost.** One look-up a row for each slope, after a linear parse.
"""

from math import prod

SLOPES = ((1, 1), (3, 1), (5, 1), (7, 1), (1, 2))  # (right, down)


def parse(text: str) -> list[str]:
    """Return the rows of the map."""
    return text.splitlines()


def landings(rows: list[str], right: int, down: int) -> list[tuple[int, int]]:
    """Return the squares (x, y) that a slope visits, wrapped on to the map."""
    squares, x = [], 0
    for y in range(0, len(rows), down):
        squares.append((x, y))
        x = (x + right) % len(rows[0])
    return squares


def count_trees(rows: list[str], right: int, down: int) -> int:
    """Return the number of trees that a slope lands on."""
    return sum(rows[y][x] == "#" for x, y in landings(rows, right, down))


def part1(rows: list[str]) -> int:
    """Return the number of trees met by going three right and one down."""
    return count_trees(rows, right=3, down=1)


def part2(rows: list[str]) -> int:
    """Return the product of the numbers of trees met on the five slopes."""
    return prod(count_trees(rows, right, down) for right, down in SLOPES)
