r"""Group asteroids by their direction in lowest terms, and order those by slope.

The offset $(x, y)$ from a station reduces to the direction $(x/g, y/g)$, where
$g = \gcd(x, y)$. One asteroid is visible in each direction, so part one maximises the
number of distinct directions. The laser reaches an asteroid that has $k$ others in
front of it after $k$ full turns, so part two sorts by $k$ and then by direction.
Directions are compared as exact fractions, within each side of the vertical.

**Input.** At most 4,000 asteroids. Part two needs one station that is better than all
the others, and enough asteroids for the laser to hit.

**Cost.** $O(n^2)$ greatest common divisors and $O(n)$ memory, for $n$ asteroids.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import dist, gcd

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points
from advent.toolkit.parsing import parse_grid, read_lines

MAX_ASTEROIDS = 4_000


@dataclass(frozen=True)
class Belt:
    """The places of the asteroids."""

    asteroids: set[Point]

    @cached_property
    def visible(self) -> dict[Point, int]:
        """The number of other asteroids that can be seen from each one."""
        return {
            station: len(set(directions(station, self.asteroids - {station})))
            for station in self.asteroids
        }


def parse(text: str) -> Belt:
    """Return the asteroids that a map shows."""
    asteroids = find_points(parse_grid(read_lines(text), "#."), "#")
    if not 1 <= len(asteroids) <= MAX_ASTEROIDS:
        raise InputError(f"the map needs between 1 and {MAX_ASTEROIDS:,} asteroids")
    return Belt(asteroids)


def directions(station: Point, targets: Iterable[Point]) -> Iterator[Point]:
    """Yield the shortest whole step that leads from a station to each target."""
    x0, y0 = station
    for x, y in targets:
        dx, dy = x - x0, y - y0
        steps = gcd(dx, dy)
        yield dx // steps, dy // steps


def clockwise(direction: Point) -> tuple[int, Fraction]:
    """Return a key that sorts directions clockwise, starting from straight up."""
    dx, dy = direction
    if dx == 0:
        return (0 if dy < 0 else 2), Fraction(0)
    return (1 if dx > 0 else 3), Fraction(dy, dx)


def firing_order(station: Point, asteroids: set[Point]) -> list[Point]:
    """Return the other asteroids in the order in which the laser hits them."""
    targets = sorted(asteroids - {station}, key=lambda target: dist(station, target))
    in_front: Counter[Point] = Counter()
    schedule = []
    for target, direction in zip(targets, directions(station, targets), strict=True):
        schedule.append((in_front[direction], clockwise(direction), target))
        in_front[direction] += 1
    return [target for _, _, target in sorted(schedule)]


def part1(belt: Belt) -> int:
    """Return the most asteroids that can be seen from any one of them."""
    return max(belt.visible.values())


def part2(belt: Belt, *, shot: int = 200) -> int:
    """Return 100x + y for the asteroid that a given shot destroys."""
    most = part1(belt)
    station, *rivals = (place for place, seen in belt.visible.items() if seen == most)
    if rivals:
        raise InputError(f"{len(rivals) + 1} asteroids tie for the best station")
    order = firing_order(station, belt.asteroids)
    if not 1 <= shot <= len(order):
        raise InputError(f"there is no shot {shot}: the laser has {len(order)} targets")
    x, y = order[shot - 1]
    return 100 * x + y
