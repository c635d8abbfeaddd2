r"""Find the second at which the points are closest together, by binary search.

The height of the points' bounding box is a maximum of linear functions of time, so it
is convex: it falls, may stay level, and then rises. The width breaks ties. A binary
search finds the first second at which the box stops shrinking. The message is the
nearest picture to that second that reads as letters, which on the real inputs that we
have seen is the picture at that very second.

**Input.** The points must gather within 10 rows, the height of the puzzle's font. If no
picture within 10 seconds of the smallest box spells anything, that box is taken to hold
a message in some other font, provided that it doesn't tie with the next second's.
Numbers have at most eight digits.

**Cost.** $O(n \log d)$ time for $n$ points that start up to $d$ apart.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines
from advent.toolkit.picture import Picture

TEXT_HEIGHT = 10


class Star(NamedTuple):
    """A point's starting position and its velocity, with y growing downwards."""

    x: int
    y: int
    dx: int
    dy: int


@dataclass(frozen=True)
class Sky:
    """All the points."""

    stars: list[Star]

    @cached_property
    def moment(self) -> int:
        """The second at which the message shows."""
        return find_message(self.stars)


def parse(text: str) -> Sky:
    """Return the points."""
    pair = r"< *(-?\d{1,8}), *(-?\d{1,8})>"
    pattern = f"position={pair} velocity={pair}"
    expected = "a point like 'position=< 4, -7> velocity=<-1,  2>'"
    return Sky([Star(*line.ints(pattern, expected)) for line in read_lines(text)])


def picture_at(stars: list[Star], time: int) -> Picture:
    """Return what the sky shows at some second."""
    return Picture.of([(x + dx * time, y + dy * time) for x, y, dx, dy in stars])


def box_at(stars: list[Star], time: int) -> tuple[int, int]:
    """Return the height and the width of the least box that holds all the points."""
    xs = [x + dx * time for x, _, dx, _ in stars]
    ys = [y + dy * time for _, y, _, dy in stars]
    return max(ys) - min(ys) + 1, max(xs) - min(xs) + 1


def tightest(stars: list[Star]) -> int:
    """Return the first second at which the box is lowest, and then narrowest."""

    def has_stopped_shrinking(time: int) -> bool:
        return box_at(stars, time + 1) >= box_at(stars, time)

    return bisect_left(range(max(box_at(stars, 0))), True, key=has_stopped_shrinking)


def find_message(stars: list[Star]) -> int:
    """Return the second at which the points spell something."""
    best = tightest(stars)
    nearby = range(max(0, best - TEXT_HEIGHT), best + TEXT_HEIGHT + 1)
    for time in sorted(nearby, key=lambda time: abs(time - best)):
        if box_at(stars, time)[0] <= TEXT_HEIGHT and picture_at(stars, time).letters:
            return time
    box = box_at(stars, best)
    if box[0] > TEXT_HEIGHT or box == box_at(stars, best + 1):
        raise InputError(
            "there is no one second at which the points form a line of text"
        )
    return best


def part1(sky: Sky) -> Picture:
    """Return the message."""
    return picture_at(sky.stars, sky.moment)


def part2(sky: Sky) -> int:
    """Return how many seconds pass before the message shows."""
    return sky.moment
