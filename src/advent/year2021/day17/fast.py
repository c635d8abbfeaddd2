r"""For each flight time, find the velocities that are on target along each axis.

After $t$ steps the height is $t v_y - t(t-1)/2$, so two divisions give the range of
$v_y$ that is level with the target. The horizontal position never falls as $v_x$
rises, so two binary searches give the range of $v_x$. The shots that hit are the union,
over all $t$, of the products of the two ranges.

The target may lie in any direction. With $Y$ its greatest distance from $y = 0$, no hit
takes over $2Y$ steps, unless it includes $y = 0$. Then the horizontal motion sets the
bound, and if a probe can stall in the target, infinitely many shots hit it.

**Cost.** $O(T \log X)$ time for the ranges, with $T$ flight times and a target within
$X$ columns. Part two also visits each pair of a shot and a step that is on target, and
stores each shot.
"""

from bisect import bisect_left, bisect_right
from functools import partial
from itertools import product

from advent.toolkit.errors import InputError
from advent.year2021.day17 import Target


def height(vy: int, steps: int) -> int:
    """Return vy + (vy - 1) + (vy - 2) + ..., with one term for each step."""
    return steps * vy - steps * (steps - 1) // 2


def drift(vx: int, steps: int) -> int:
    """Return the probe's column after some steps."""
    distance = height(abs(vx), min(steps, abs(vx)))
    return distance if vx >= 0 else -distance


def vertical_speeds(target: Target, steps: int) -> range:
    """Return each vy that is level with the target after exactly this many steps."""
    fall = -height(0, steps)
    lowest = (target.bottom + fall + steps - 1) // steps  # rounded up
    return range(lowest, (target.top + fall) // steps + 1)


def horizontal_speeds(target: Target, steps: int) -> range:
    """Return each vx that is in the target's columns after exactly this many steps."""
    speeds = range(min(target.left, 0), max(target.right, 0) + 1)
    column = partial(drift, steps=steps)
    start = bisect_left(speeds, target.left, key=column)
    return speeds[start : bisect_right(speeds, target.right, start, key=column)]


def longest_flight(target: Target) -> int:
    """Return a number of steps after which no shot is in the target."""
    if not target.bottom <= 0 <= target.top:
        return 2 * max(abs(target.bottom), abs(target.top))
    # No useful vx exceeds the farthest column, so all have stalled after this long.
    stalled = max(abs(target.left), abs(target.right))
    if horizontal_speeds(target, stalled + 1):
        raise InputError("shots of any height fall back into this target")
    return stalled


def hits_by_time(target: Target) -> dict[int, tuple[range, range]]:
    """Return the vx and vy ranges for each flight time at which some shot hits."""
    return {
        steps: (vxs, vys)
        for steps in range(1, longest_flight(target) + 1)
        if (vys := vertical_speeds(target, steps))
        if (vxs := horizontal_speeds(target, steps))
    }


def part1(target: Target) -> int:
    """Return the greatest height of a shot that hits."""
    vy = max(vys[-1] for _, vys in hits_by_time(target).values())
    return height(vy, steps=max(vy, 0))


def part2(target: Target) -> int:
    """Return the number of velocities that hit."""
    rectangles = hits_by_time(target).values()
    return len({shot for vxs, vys in rectangles for shot in product(vxs, vys)})
