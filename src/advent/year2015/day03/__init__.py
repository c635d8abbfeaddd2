"""Collect the points of a walk in a set, which counts each of them once.

A house is an (x, y) pair, measured from the start, and no grid is stored. Part one is
the number of distinct points on the walk. Part two makes one walk from the arrows at
even indices and one from those at odd indices, and counts the union of their points.

**Input.** One line of the characters `^`, `v`, `<` and `>`. It may have an odd length,
and may lead any distance in any direction.

**Cost.** $O(n)$ time and memory for $n$ arrows.
"""

from advent.toolkit.grid import ARROW_STEPS, Point
from advent.toolkit.parsing import read_line


def parse(text: str) -> str:
    """Return the arrows."""
    [arrows] = read_line(text).match(r"([<>^v]+)", "only the characters ^ v < and >")
    return arrows


def walk(arrows: str) -> list[Point]:
    """Return the starting house, and then the house after each move."""
    x, y = 0, 0
    houses = [(x, y)]
    for arrow in arrows:
        dx, dy = ARROW_STEPS[arrow]
        x, y = x + dx, y + dy
        houses.append((x, y))
    return houses


def part1(arrows: str) -> int:
    """Return the number of houses that one walker visits."""
    return len(set(walk(arrows)))


def part2(arrows: str) -> int:
    """Return the number of houses visited by two walkers who take turns."""
    santa, robot = walk(arrows[0::2]), walk(arrows[1::2])
    return len(set(santa) | set(robot))
