"""Look outwards from every tree, along its row and its column.

Slices give the four lines of trees between a tree and the edges, each with the nearest
tree first. A tree is visible if any line holds only shorter trees. Its scenic score is
the product of how far each line goes, up to and including a tree that is no shorter.

**Cost.** $O(wh(w + h))$ time and $O(wh)$ memory, for a grid of $w$ by $h$.
"""

from collections.abc import Iterator
from math import prod

Forest = list[list[int]]


def parse(text: str) -> Forest:
    """Return the rows of heights."""
    return [[int(digit) for digit in row] for row in text.split()]


def trees(forest: Forest) -> Iterator[tuple[int, list[list[int]]]]:
    """Yield each tree's height, and the lines to its left, right, top and bottom."""
    for y, row in enumerate(forest):
        for x, height in enumerate(row):
            column = [other_row[x] for other_row in forest]
            left, right = row[:x][::-1], row[x + 1 :]
            up, down = column[:y][::-1], column[y + 1 :]
            yield height, [left, right, up, down]


def is_visible(height: int, lines: list[list[int]]) -> bool:
    """Return whether any of a tree's lines holds only shorter trees."""
    return any(all(tree < height for tree in line) for line in lines)


def part1(forest: Forest) -> int:
    """Return the number of trees that can be seen from outside the grid."""
    return sum(is_visible(height, lines) for height, lines in trees(forest))


def viewing_distance(height: int, line: list[int]) -> int:
    """Return how many trees of a line can be seen from a tree of this height."""
    for distance, tree in enumerate(line, 1):
        if tree >= height:
            return distance
    return len(line)


def scenic_score(height: int, lines: list[list[int]]) -> int:
    """Return the product of a tree's four viewing distances."""
    return prod(viewing_distance(height, line) for line in lines)


def part2(forest: Forest) -> int:
    """Return the highest scenic score."""
    return max(scenic_score(height, lines) for height, lines in trees(forest))
