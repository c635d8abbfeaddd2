r"""Search boxes best first, in coordinates that turn every range into a box.

The four *diagonals* of a point are $x + y + z$, $x - y - z$, $y - x - z$ and
$z - x - y$. Manhattan distance is the largest difference in any of them, so a bot's
range is four intervals. Four integers are the diagonals of a grid point exactly when
they add up to zero and are all even or all odd.

Part two keeps a heap of such boxes, each of one parity, ordered by the number of bots
that reach into the box and then by its distance from the origin. The first box is cut
along a face of some range that passes through it. When no face does, all of its bots
cover all of it, and its nearest point is the answer. Nothing is sampled or rounded.

**Input.** Numbers may have 15 digits. In part one, up to 100 bots may tie for the
largest radius, if they give the same answer. Part two allows 20,000 cuts, and fewer in
proportion beyond a thousand bots.

**Cost.** $O(n \log n)$ a cut for $n$ bots. The number of cuts has a bound that depends
on $n$ alone, and is under a hundred on the real inputs that we have seen.
"""

from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Array = NDArray[np.int64]

DIAGONALS = ((1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1))
MAX_CUTS = 20_000


class Bot(NamedTuple):
    """A nanobot's position, and the distance that it reaches."""

    x: int
    y: int
    z: int
    radius: int


class Boxes(NamedTuple):
    """The least and greatest value of each diagonal: four rows, and a column a box."""

    low: Array
    high: Array


def parse(text: str) -> list[Bot]:
    """Return the bots."""
    pattern = r"pos=<(-?\d{1,15}),(-?\d{1,15}),(-?\d{1,15})>, r=(\d{1,15})"
    expected = "a bot like 'pos=<3,-1,8>, r=5', with numbers of up to 15 digits"
    return [Bot(*line.ints(pattern, expected)) for line in read_lines(text)]


def reaches(bot: Bot, x: int, y: int, z: int) -> bool:
    """Return whether a point is in a bot's range."""
    return abs(x - bot.x) + abs(y - bot.y) + abs(z - bot.z) <= bot.radius


def part1(bots: list[Bot]) -> int:
    """Return the number of bots in range of the one with the largest radius."""
    radius = max(bot.radius for bot in bots)
    tied = list({bot for bot in bots if bot.radius == radius})
    counts = {sum(reaches(bot, x, y, z) for x, y, z, _ in bots) for bot in tied[:100]}
    if len(counts) > 1 or len(tied) > 100:
        raise InputError(f"{len(tied)} different bots tie for the largest radius")
    return counts.pop()


def ranges_of(bots: list[Bot], parity: int) -> Boxes:
    """Return the bots' ranges, with their ends moved inwards to one parity."""
    table = np.array(bots, dtype=np.int64).T
    centres = np.array(DIAGONALS, dtype=np.int64) @ table[:3]
    low, high = centres - table[3], centres + table[3]
    return Boxes(low + (low - parity) % 2, high - (high - parity) % 2)


def tighten(low: Array, high: Array) -> Boxes:
    """Return boxes cut down to the values with which four diagonals can sum to zero."""
    return Boxes(
        np.maximum(low, high - high.sum(axis=0, dtype=np.int64)),
        np.minimum(high, low - low.sum(axis=0, dtype=np.int64)),
    )


def reaching(ranges: Boxes, box: Boxes) -> NDArray[np.bool_]:
    """Return, for each range, whether it shares a grid point with a box."""
    shared = tighten(np.maximum(ranges.low, box.low), np.minimum(ranges.high, box.high))
    return np.asarray((shared.low <= shared.high).all(axis=0))


def distance(box: Boxes) -> int:
    """Return the distance from the origin to the nearest point of a tight box."""
    return int(max(box.low.max(), -box.high.min(), box.low[0, 0] % 2))


def split(ranges: Boxes, box: Boxes) -> list[Boxes]:
    """Return two parts of a tight box, or none if no range covers only some of it."""
    near = reaching(ranges, box)
    # A cut is the first value beyond a face. Values of one parity go in steps of 2.
    faces = np.hstack([ranges.low[:, near], ranges.high[:, near] + 2])
    inside = (box.low < faces) & (faces <= box.high)
    if not inside.any():
        return []
    diagonal = inside.sum(axis=1, dtype=np.int64).argmax()
    cuts = np.sort(faces[diagonal, inside[diagonal]])
    below, above = box.high.copy(), box.low.copy()
    above[diagonal] = cuts[len(cuts) // 2]
    below[diagonal] = above[diagonal] - 2
    return [tighten(box.low, below), tighten(above, box.high)]


def best_spot(bots: list[Bot]) -> tuple[int, int]:
    """Return the most bots that reach one point, and the least distance of any such."""
    heap: list[tuple[int, int, int, Boxes, Boxes]] = []
    tickets = count(0, -1)  # Among equals, the newest box goes first.

    def offer(ranges: Boxes, box: Boxes) -> None:
        bound = np.count_nonzero(reaching(ranges, box))
        heappush(heap, (-int(bound), distance(box), next(tickets), ranges, box))

    for parity in 0, 1:
        far = np.full((4, 1), 10**16 + parity, dtype=np.int64)
        offer(ranges_of(bots, parity), Boxes(-far, far))
    limit = MAX_CUTS * 1000 // max(len(bots), 1000)
    for _ in range(limit):
        minus_bound, nearest, _, ranges, box = heappop(heap)
        if not (parts := split(ranges, box)):
            return -minus_bound, nearest
        for part in parts:
            offer(ranges, part)
    raise InputError(f"the best point is still unknown after {limit:,} cuts")


def part2(bots: list[Bot]) -> int:
    """Return the distance to the nearest of the points that the most bots reach."""
    return best_spot(bots)[1]
