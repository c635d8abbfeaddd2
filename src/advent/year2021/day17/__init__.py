"""Fly the probe at every velocity that could hit the target.

The target is taken to lie below the launcher and to its right, as real ones do. A $v_x$
beyond its right edge, or a $v_y$ under its bottom edge, overshoots in the first step. A
probe that is fired upwards comes back to $y = 0$ and then drops by $v_y + 1$, so $v_y$
must also be less than the depth of the bottom edge.

**Cost.** $O(XY)$ shots of $O(Y)$ steps, for a target within $X$ columns and $Y$ rows.
"""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from advent.toolkit.errors import InputError


class Target(NamedTuple):
    """A rectangle that includes its edges, with y growing upwards."""

    left: int
    right: int
    bottom: int
    top: int


def parse(text: str) -> Target:
    """Return the target area."""
    return Target(*map(int, re.findall(r"-?\d+", text)))


def flight(target: Target, vx: int, vy: int) -> Iterator[tuple[int, int]]:
    """Yield the probe's positions from the launch, until it has passed the target."""
    x = y = 0
    while x <= target.right and y >= target.bottom:
        yield x, y
        x, y = x + vx, y + vy
        vx, vy = max(vx - 1, 0), vy - 1


def is_hit(target: Target, vx: int, vy: int) -> bool:
    """Return whether a shot is inside the target after some step."""
    return any(x >= target.left and y <= target.top for x, y in flight(target, vx, vy))


def hits(target: Target) -> list[tuple[int, int]]:
    """Return the initial velocities that hit the target."""
    if target.left < 0 or target.top >= 0:
        raise InputError("this method needs a target below and to the right")
    vxs = range(target.right + 1)
    vys = range(target.bottom, -target.bottom)
    return [(vx, vy) for vx, vy in product(vxs, vys) if is_hit(target, vx, vy)]


def part1(target: Target) -> int:
    """Return the greatest height of a shot that hits."""
    return max(y for vx, vy in hits(target) for _, y in flight(target, vx, vy))


def part2(target: Target) -> int:
    """Return the number of initial velocities that hit."""
    return len(hits(target))
