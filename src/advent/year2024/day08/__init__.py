r"""Step along the line through each ordered pair of antennas of one frequency.

The pair $(a, b)$ gives the point $2b - a$ in part one. In part two it gives
$a + k(b - a)/g$ for $k = 0, 1, \dots$ up to the edge of the map, where $g$ is the
greatest common divisor of the two coordinates of $b - a$. The pair $(b, a)$ covers the
other direction, and a set merges the points that coincide.

**Cost.** Reading the map, and then $O(p)$ for part one and $O(pn)$ for part two, with
$p$ pairs on a map whose longer side is $n$.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from math import gcd

Point = tuple[int, int]
City = dict[Point, str]


def parse(text: str) -> City:
    """Return the character at each (x, y)."""
    rows = text.splitlines()
    return {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}


def pairs(city: City) -> Iterator[tuple[Point, Point]]:
    """Yield every two antennas of one frequency, in both orders."""
    antennas = defaultdict(list)
    for point, frequency in city.items():
        if frequency != ".":
            antennas[frequency].append(point)
    for group in antennas.values():
        yield from permutations(group, 2)


def beyond(a: Point, b: Point) -> Point:
    """Return the point that is as far past `b` as `b` is past `a`."""
    return 2 * b[0] - a[0], 2 * b[1] - a[1]


def part1(city: City) -> int:
    """Return the number of locations on the map that hold an antinode."""
    antinodes = {beyond(a, b) for a, b in pairs(city)}
    return sum(point in city for point in antinodes)


def ray(city: City, a: Point, b: Point) -> Iterator[Point]:
    """Yield every grid point from `a`, through `b`, to the edge of the map."""
    x, y = a
    dx, dy = b[0] - x, b[1] - y
    divisor = gcd(dx, dy)
    while (x, y) in city:
        yield x, y
        x, y = x + dx // divisor, y + dy // divisor


def part2(city: City) -> int:
    """Return the number of locations that are in line with a pair."""
    return len({point for a, b in pairs(city) for point in ray(city, a, b)})
