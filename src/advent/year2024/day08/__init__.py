r"""Step along the line through each ordered pair of antennas of one frequency.

The pair $(a, b)$ gives the point $2b - a$ in part one. In part two it gives
$a + k(b - a)/g$ for $k = 0, 1, \dots$ up to the edge of the map, where $g$ is the
greatest common divisor of the two coordinates of $b - a$. The pair $(b, a)$ covers the
other direction, and a set merges the points that coincide.

**Input.** A rectangle of dots, letters and digits, with at least one dot, and at most
50 antennas of any one frequency. Real inputs have three or four. Nothing is assumed
about $g$. Part two allows the product $pn$ below to reach ten million.

**Cost.** Reading the map, and then $O(p)$ for part one and $O(pn)$ for part two, with
$p$ pairs on a map whose longer side is $n$.
"""

from collections.abc import Iterator
from itertools import permutations
from math import gcd
from string import ascii_letters, digits
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.parsing import parse_grid, read_lines

MAX_ANTENNAS = 50
MAX_WORK = 10**7


class City(NamedTuple):
    """The size of the map, and every ordered pair of antennas of one frequency."""

    width: int
    height: int
    pairs: list[tuple[Point, Point]]

    def holds(self, point: Point) -> bool:
        """Return whether a point is on the map."""
        return 0 <= point[0] < self.width and 0 <= point[1] < self.height


def parse(text: str) -> City:
    """Return the map's size and its pairs."""
    rows = parse_grid(read_lines(text), "." + digits + ascii_letters)
    antennas: dict[str, list[Point]] = {}
    for y, row in enumerate(rows):
        for x, frequency in enumerate(row):
            if frequency != ".":
                antennas.setdefault(frequency, []).append((x, y))
    if any(len(group) > MAX_ANTENNAS for group in antennas.values()):
        raise InputError(
            f"a frequency has over {MAX_ANTENNAS} antennas"
            " (is this the right day's input?)"
        )
    if not any("." in row for row in rows):
        raise InputError("the map has no empty cell (is this the right day's input?)")
    pairs = [pair for group in antennas.values() for pair in permutations(group, 2)]
    return City(len(rows[0]), len(rows), pairs)


def beyond(a: Point, b: Point) -> Point:
    """Return the point that is as far past `b` as `b` is past `a`."""
    return 2 * b[0] - a[0], 2 * b[1] - a[1]


def ray(city: City, a: Point, b: Point) -> Iterator[Point]:
    """Yield every grid point from `a`, through `b`, to the edge of the map."""
    x, y = a
    dx, dy = b[0] - x, b[1] - y
    steps = gcd(dx, dy)
    while city.holds((x, y)):
        yield x, y
        x, y = x + dx // steps, y + dy // steps


def part1(city: City) -> int:
    """Return the number of cells that lie one gap beyond a pair."""
    return sum(map(city.holds, {beyond(a, b) for a, b in city.pairs}))


def part2(city: City) -> int:
    """Return the number of cells that are in line with a pair."""
    if len(city.pairs) * max(city.width, city.height) > MAX_WORK:
        raise InputError("there are too many pairs of antennas for so large a map")
    return len({point for a, b in city.pairs for point in ray(city, a, b)})
