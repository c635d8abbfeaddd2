r"""Find the most crowded columns and rows separately, and combine their two times.

After $t$ seconds a robot is in column $(x + t v_x) \bmod w$, and likewise for its row.
Part one evaluates that once. For part two, score a frame by the pairs of robots that
share a column plus the pairs that share a row. The first term depends only on
$t \bmod w$ and the second only on $t \bmod h$, so $w + h$ evaluations and the Chinese
remainder theorem give the exact maximum over all $wh$ frames, as 101 and 103 have no
common factor.

**Input.** Robots start on the floor, whose sides are at most 1,000, and their numbers
have at most nine digits. The puzzle doesn't define its picture. Part two takes it to
be the frame with the top score, and refuses unless that leads by at least one pair per
robot on each axis, and more than half of the robots then stand beside another, not
counting diagonals. Its place and size aren't assumed, and robots may overlap in it.

**Cost.** $O((n + w + h)(w + h))$ time for $n$ robots, and $O(n + w + h)$ memory.
"""

from collections import Counter
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.congruences import solve_congruences
from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, neighbours
from advent.toolkit.parsing import read_lines

MAX_SIDE = 1000


class Motion(NamedTuple):
    """Every robot's start and velocity along one axis."""

    starts: NDArray[np.int64]
    velocities: NDArray[np.int64]

    def at(self, seconds: int, size: int) -> NDArray[np.int64]:
        """Return the coordinates after some seconds, on an axis that wraps at size."""
        return (self.starts + seconds % size * self.velocities) % size


class Robots(NamedTuple):
    """The motion across the floor, and the motion down it."""

    x: Motion
    y: Motion


def parse(text: str) -> Robots:
    """Return the robots."""
    pattern = r"p=(\d{1,9}),(\d{1,9}) v=(-?\d{1,9}),(-?\d{1,9})"
    rows = [
        line.ints(pattern, "a robot like 'p=5,1 v=-2,7'") for line in read_lines(text)
    ]
    x, y, vx, vy = np.array(rows, dtype=np.int64).T
    return Robots(Motion(x, vx), Motion(y, vy))


def check_floor(robots: Robots, width: int, height: int) -> None:
    """Raise InputError unless every robot starts on a floor of a workable size."""
    if max(width, height) > MAX_SIDE:
        raise InputError(f"the floor's sides may be at most {MAX_SIDE:,}")
    if robots.x.starts.max() >= width or robots.y.starts.max() >= height:
        raise InputError(f"a robot starts outside the floor of {width} by {height}")


def frame(robots: Robots, seconds: int, width: int, height: int) -> list[Point]:
    """Return each robot's tile after some seconds."""
    xs, ys = robots.x.at(seconds, width), robots.y.at(seconds, height)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def crowding(motion: Motion, size: int) -> list[int]:
    """Return how many pairs of robots share a coordinate, for each second to size."""
    scores = []
    for seconds in range(size):
        places = motion.at(seconds, size).astype(np.intp)  # 32 bits in a browser
        counts = np.bincount(places).astype(np.int64)
        scores.append(int(counts @ (counts - 1)) // 2)
    return scores


def peak(motion: Motion, size: int) -> int:
    """Return the second in an axis's cycle at which it is by far the most crowded."""
    scores = crowding(motion, size)
    best, *others = sorted(scores, reverse=True)
    if best - max(others, default=0) < len(motion.starts):
        raise InputError("found no picture: at no one time do the robots line up")
    return scores.index(best)


def touching(tiles: list[Point]) -> int:
    """Return how many robots have another on one of the four tiles beside them."""
    occupied = set(tiles)
    return sum(not occupied.isdisjoint(neighbours(tile)) for tile in tiles)


def part1(
    robots: Robots, *, width: int = 101, height: int = 103, seconds: int = 100
) -> int:
    """Return the product of the numbers of robots in the four quadrants."""
    check_floor(robots, width, height)
    quadrants = Counter(
        (2 * x < width, 2 * y < height)
        for x, y in frame(robots, seconds, width, height)
        if 2 * x + 1 != width and 2 * y + 1 != height
    )
    return prod(quadrants.values()) if len(quadrants) == 4 else 0


def part2(robots: Robots, *, width: int = 101, height: int = 103) -> int:
    """Return the first second at which the robots form a picture."""
    check_floor(robots, width, height)
    across, down = peak(robots.x, width), peak(robots.y, height)
    seconds = solve_congruences([(across, width), (down, height)])
    tiles = frame(robots, seconds, width, height)
    if 2 * touching(tiles) <= len(tiles):
        raise InputError("found no picture: the robots line up, but most stand alone")
    return seconds
