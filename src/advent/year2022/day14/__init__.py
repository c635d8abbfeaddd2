"""Drop the sand a grain at a time, through a set of blocked cells.

Rock and settled sand are one set. Part one ends when a grain gets below the lowest
rock, or if the sand rises to the source. In part two a grain that gets one row below
the lowest rock is on the floor, and stays there.

**Cost.** $O(h)$ moves a grain in a cave $h$ rows deep, and $O(h^2)$ grains.
"""

import re
from itertools import pairwise

Cell = tuple[int, int]  # (x, y), with y growing downwards

SOURCE = (500, 0)


def parse(text: str) -> set[Cell]:
    """Return the cells that are rock."""
    rock = set()
    for line in set(text.splitlines()):
        corners = [(int(x), int(y)) for x, y in re.findall(r"(\d+),(\d+)", line)]
        for ends in pairwise(corners):
            (x0, y0), (x1, y1) = sorted(ends)
            for x in range(x0, x1 + 1):
                for y in range(y0, y1 + 1):
                    rock.add((x, y))
    return rock


def drop(blocked: set[Cell], last_row: int) -> Cell:
    """Return where a grain comes to rest, or where it gets to the last row."""
    x, y = SOURCE
    while y < last_row:
        if (x, y + 1) not in blocked:
            y += 1
        elif (x - 1, y + 1) not in blocked:
            x, y = x - 1, y + 1
        elif (x + 1, y + 1) not in blocked:
            x, y = x + 1, y + 1
        else:
            break
    return x, y


def pour(rock: set[Cell]) -> list[Cell]:
    """Return where each grain comes to rest, until one falls past all the rock."""
    blocked, sand = set(rock), []
    lowest = max(y for _, y in rock)
    while SOURCE not in blocked:
        x, y = drop(blocked, lowest + 1)
        if y > lowest:
            break
        blocked.add((x, y))
        sand.append((x, y))
    return sand


def part1(rock: set[Cell]) -> int:
    """Return the number of grains that come to rest."""
    return len(pour(rock))


def pour_on_floor(rock: set[Cell]) -> list[Cell]:
    """Return where each grain comes to rest, until one blocks the source."""
    blocked, sand = set(rock), []
    floor = max(y for _, y in rock) + 2
    while SOURCE not in blocked:
        grain = drop(blocked, floor - 1)
        blocked.add(grain)
        sand.append(grain)
    return sand


def part2(rock: set[Cell]) -> int:
    """Return the number of grains at rest when the source is blocked."""
    return len(pour_on_floor(rock))
