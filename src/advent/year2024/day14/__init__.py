r"""Work out where the robots are from a formula, and look for a frame where most touch.

After $t$ seconds a robot is in column $(x + t v_x) \bmod w$, and likewise for its row.
Part one evaluates that once. The frames repeat after $wh$ seconds, and part two tries
each in turn. The puzzle doesn't define its picture, so this takes it to be the first
frame in which over 60% of the robots stand beside another, not counting diagonals. Its
place and shape aren't assumed, and robots may overlap in it.

**Cost.** $O(n)$ for a frame of $n$ robots. Part two makes up to $wh$ frames.
"""

import re
from math import prod

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, neighbours

Robot = tuple[int, ...]  # x, y, vx, vy


def parse(text: str) -> list[Robot]:
    """Return each robot's start and velocity."""
    return [tuple(map(int, re.findall(r"-?\d+", line))) for line in text.splitlines()]


def frame(robots: list[Robot], seconds: int, width: int, height: int) -> list[Point]:
    """Return each robot's tile after some seconds."""
    return [
        ((x + vx * seconds) % width, (y + vy * seconds) % height)
        for x, y, vx, vy in robots
    ]


def quadrants(tiles: list[Point], width: int, height: int) -> list[int]:
    """Return the counts at the top left, top right, bottom left and bottom right."""
    middle_x, middle_y = (width - 1) / 2, (height - 1) / 2
    counts = [0, 0, 0, 0]
    for x, y in tiles:
        if x != middle_x and y != middle_y:
            counts[(x > middle_x) + 2 * (y > middle_y)] += 1
    return counts


def part1(
    robots: list[Robot], *, width: int = 101, height: int = 103, seconds: int = 100
) -> int:
    """Return the safety factor."""
    return prod(quadrants(frame(robots, seconds, width, height), width, height))


def touching(tiles: list[Point]) -> int:
    """Return how many robots have another on one of the four tiles beside them."""
    occupied = set(tiles)
    return sum(not occupied.isdisjoint(neighbours(tile)) for tile in tiles)


def is_picture(tiles: list[Point]) -> bool:
    """Return whether enough of the robots touch for them to be drawing something."""
    return touching(tiles) > 0.6 * len(tiles)


def part2(robots: list[Robot], *, width: int = 101, height: int = 103) -> int:
    """Return the first second at which the robots form a picture."""
    for seconds in range(width * height):
        if is_picture(frame(robots, seconds, width, height)):
            return seconds
    raise InputError("found no picture: in every frame, many robots stand alone")
