r"""Find the most crowded columns and rows separately, and combine their two times.

Score a frame by the pairs of robots that share a column plus the pairs that share a
row. The first term depends only on $t \bmod w$ and the second only on $t \bmod h$, so
$w + h$ evaluations and the Chinese remainder theorem give the exact maximum over all
$wh$ frames, as 101 and 103 have no common factor.

That frame is taken to be the picture if it leads by at least one pair per robot on each
axis, and more than half of the robots then stand beside another. It is the only frame
that is tested, so the share can be lower than the taught solution's.

**Cost.** $O((n + w + h)(w + h))$ time for $n$ robots, and $O(n + w + h)$ memory.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.congruences import solve_congruences
from advent.toolkit.errors import InputError
from advent.year2024.day14 import Robot, frame, touching


class Motion(NamedTuple):
    """Every robot's start and velocity along one axis."""

    starts: NDArray[np.int64]
    velocities: NDArray[np.int64]


def motions(robots: list[Robot]) -> tuple[Motion, Motion]:
    """Return the motion across the floor, and the motion down it."""
    x, y, vx, vy = np.array(robots, dtype=np.int64).T
    return Motion(x, vx), Motion(y, vy)


def crowding(motion: Motion, size: int) -> list[int]:
    """Return how many pairs of robots share a coordinate, for each second to size."""
    scores = []
    for seconds in range(size):
        places = (motion.starts + seconds * motion.velocities) % size
        counts = np.bincount(places.astype(np.intp)).astype(np.int64)
        scores.append(int(counts @ (counts - 1)) // 2)
    return scores


def peak(motion: Motion, size: int) -> int:
    """Return the second in an axis's cycle at which it is by far the most crowded."""
    scores = crowding(motion, size)
    best, *others = sorted(scores, reverse=True)
    if best - max(others, default=0) < len(motion.starts):
        raise InputError("found no picture: at no one time do the robots line up")
    return scores.index(best)


def part2(robots: list[Robot], *, width: int = 101, height: int = 103) -> int:
    """Return the first second at which the robots form a picture."""
    across, down = motions(robots)
    phases = [(peak(across, width), width), (peak(down, height), height)]
    seconds = solve_congruences(phases)
    if 2 * touching(frame(robots, seconds, width, height)) <= len(robots):
        raise InputError("found no picture: the robots line up, but most stand alone")
    return seconds
