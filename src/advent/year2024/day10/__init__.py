r"""Pass results down the mountain, one height at a time.

Every step of a trail climbs by one, so the cells of height $h$ depend only on those of
height $h + 1$. Each summit starts with the set of itself in part one and with the count
1 in part two. A lower cell takes the union of its uphill neighbours' sets, or the sum
of their counts. The answers are totals over the cells of height 0.

**Input.** A rectangle of digits, with `.` allowed for a cell that can't be entered.

**Cost.** Linear in the number of cells. A set holds only summits within nine steps, so
its size doesn't grow with the map.
"""

from advent.toolkit.grid import Point, neighbours
from advent.toolkit.parsing import parse_grid, read_lines

Levels = list[set[Point]]  # the cells of each height, from 0 to 9


def parse(text: str) -> Levels:
    """Return the cells, grouped by height."""
    levels: Levels = [set() for _ in range(10)]
    for y, row in enumerate(parse_grid(read_lines(text), "0123456789.")):
        for x, height in enumerate(row):
            if height != ".":
                levels[int(height)].add((x, y))
    return levels


def summits_from(levels: Levels) -> dict[Point, set[Point]]:
    """Return the summits in reach of each cell of the first level that has any."""
    above = {summit: {summit} for summit in levels[-1]}
    for level in reversed(levels[:-1]):
        here: dict[Point, set[Point]] = {}
        for cell, summits in above.items():
            for lower in level.intersection(neighbours(cell)):
                here.setdefault(lower, set()).update(summits)
        above = here
    return above


def trails_from(levels: Levels) -> dict[Point, int]:
    """Return the number of trails from each cell of the first level that has any."""
    above = dict.fromkeys(levels[-1], 1)
    for level in reversed(levels[:-1]):
        here: dict[Point, int] = {}
        for cell, trails in above.items():
            for lower in level.intersection(neighbours(cell)):
                here[lower] = here.get(lower, 0) + trails
        above = here
    return above


def part1(levels: Levels) -> int:
    """Return the number of summits in reach, added up over the trailheads."""
    return sum(map(len, summits_from(levels).values()))


def part2(levels: Levels) -> int:
    """Return the number of different trails."""
    return sum(trails_from(levels).values())
