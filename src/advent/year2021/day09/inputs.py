"""A rectangle of digits, of any size."""

from math import sqrt
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2021.day09 import neighbours

REAL_SIZE = Size(lines=(100, 100), characters=(10_000, 10_000))


def check(text: str) -> None:
    """Refuse a map that is ragged, or that has anything but digits."""
    parse_grid(read_lines(text), "0123456789")


def generate(random: Random, scale: float) -> str:
    """Return a square of basins, each rising from one low point to a wall of 9s."""
    side = max(8, round(100 * sqrt(scale)))
    heights = {(x, y): 9 for y in range(side) for x in range(side)}
    spaced = [(x, y) for x, y in heights if x % 2 == y % 2 == 0]
    queue = random.sample(spaced, max(4, side * side // 42))
    owner = {point: point for point in queue}
    heights |= {point: random.choice([0, 0, 0, 1, 2, 4]) for point in queue}
    for point in queue:
        for other in neighbours(*point):
            height = heights[point] + random.choice([1, 1, 1, 2])
            owners = {owner[near] for near in neighbours(*other) if near in owner}
            if heights.get(other) == 9 > height and len(owners) == 1:
                heights[other], owner[other] = height, owner[point]
                queue.append(other)
    rows = ("".join(str(heights[x, y]) for x in range(side)) for y in range(side))
    return "\n".join(rows)
