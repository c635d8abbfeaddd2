r"""Find each distance by one division, and compare the distances second by second.

A reindeer that flies at speed $v$ for $f$ seconds and rests for $r$ has, after
$t = q(f + r) + e$ seconds with $0 \le e < f + r$, covered

$$
v\,(qf + \min(e, f)).
$$

Part one evaluates this at the finish. Part two evaluates it at every $t$ from 1, and
gives a point to all who share the greatest value.

**Input.** Names differ, and a flight lasts at least a second. Part two allows a
million for the number of reindeer times the number of seconds.

**Cost.** $O(n)$ for part one and $O(nt)$ for part two, with $n$ reindeer.
"""

from collections import Counter
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_DISTANCES = 1_000_000


class Reindeer(NamedTuple):
    """A speed in km/s, and the seconds that a flight and a rest last."""

    speed: int
    flight: int
    rest: int


Herd = dict[str, Reindeer]


def parse(text: str) -> Herd:
    """Return the reindeer by name."""
    herd = {}
    for line in read_lines(text):
        name, *numbers = line.match(
            r"(\w+) can fly (\d+) km/s for ([1-9]\d*) seconds?,"
            r" but then must rest for (\d+) seconds?\.",
            "'A can fly 5 km/s for 2 seconds, but then must rest for 9 seconds.'",
        )
        if name in herd:
            raise line.error("a name that hasn't been used")
        herd[name] = Reindeer(*map(int, numbers))
    return herd


def distance(reindeer: Reindeer, seconds: int) -> int:
    """Return how far a reindeer has gone after some seconds."""
    speed, flight, rest = reindeer
    cycles, extra = divmod(seconds, flight + rest)
    return speed * (cycles * flight + min(extra, flight))


def leaders(herd: Herd, seconds: int) -> list[str]:
    """Return the names of all who are furthest ahead after some seconds."""
    distances = {name: distance(reindeer, seconds) for name, reindeer in herd.items()}
    furthest = max(distances.values())
    return [name for name, km in distances.items() if km == furthest]


def part1(herd: Herd, *, seconds: int = 2503) -> int:
    """Return the greatest distance at the end of the race."""
    return max(distance(reindeer, seconds) for reindeer in herd.values())


def part2(herd: Herd, *, seconds: int = 2503) -> int:
    """Return the most seconds that any reindeer ends in the lead."""
    if len(herd) * seconds > MAX_DISTANCES:
        raise InputError(f"the race needs more than {MAX_DISTANCES:,} distances")
    points: Counter[str] = Counter()
    for second in range(1, seconds + 1):
        for name in leaders(herd, second):
            points[name] += 1
    return max(points.values(), default=0)
