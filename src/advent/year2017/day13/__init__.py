r"""Treat each scanner as one banned remainder, and sieve the delays on a wheel.

A scanner of range $r$ has period $p = 2(r - 1)$, or 1 if $r = 1$. At depth $d$ it
catches a packet delayed by $t$ exactly when $t \equiv -d \pmod p$. Part one tests
$t = 0$. Part two takes the periods in ascending order, and keeps the remainders that
survive modulo their least common multiple. It stops before a list would pass
`WHEEL_LIMIT`, and tests the delays with those remainders, least first.

**Input.** Up to 1,000 layers at distinct depths, with numbers below a million. The
periods needn't be coprime. Part two refuses a firewall that has no safe delay, and
gives up after `TEST_LIMIT` tests of a delay against a period.

**Cost.** $O(n)$ for part one, with $n$ layers. Part two is $O(ks)$ for $k$ periods and
lists of $s$ remainders, plus $O(k)$ for each delay that it goes on to test.
"""

from itertools import islice
from math import lcm
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Bans = dict[int, set[int]]  # for each period, the remainders that get a delay caught

WHEEL_LIMIT = 5_000
TEST_LIMIT = 5_000_000


class Scanner(NamedTuple):
    """A scanner in the layer at `depth`, which sweeps over `range` cells."""

    depth: int
    range: int

    @property
    def period(self) -> int:
        """The time between two visits to the top cell."""
        return max(1, 2 * (self.range - 1))


def parse(text: str) -> list[Scanner]:
    """Return the scanners."""
    ranges: dict[int, int] = {}
    for line in read_lines(text):
        depth, cells = line.ints(r"(\d{1,6}): ([1-9]\d{0,5})", "a layer like 6: 4")
        if depth in ranges or len(ranges) == 1000:
            raise line.error("at most 1,000 layers, each at its own depth")
        ranges[depth] = cells
    return [Scanner(*layer) for layer in ranges.items()]


def part1(scanners: list[Scanner]) -> int:
    """Return the severity of a trip that starts at once."""
    return sum(s.depth * s.range for s in scanners if s.depth % s.period == 0)


def banned_remainders(scanners: list[Scanner]) -> Bans:
    """Return what the scanners rule out, with the shortest period first."""
    bans: Bans = {}
    for scanner in scanners:
        bans.setdefault(scanner.period, set()).add(-scanner.depth % scanner.period)
    return dict(sorted(bans.items()))


def sieve(bans: Bans) -> tuple[int, list[int]]:
    """Return a modulus, and in order the remainders that a safe delay could leave."""
    wheel, survivors = 1, [0]
    for period, banned in bans.items():
        wider = lcm(wheel, period)
        if len(survivors) * (wider // wheel) > WHEEL_LIMIT:
            break
        copies = (turn + s for turn in range(0, wider, wheel) for s in survivors)
        survivors = [delay for delay in copies if delay % period not in banned]
        wheel = wider
        if not survivors:
            raise InputError("every delay gets the packet caught")
    return wheel, survivors


def part2(scanners: list[Scanner]) -> int:
    """Return the least delay at which no scanner catches the packet."""
    bans = banned_remainders(scanners)
    wheel, survivors = sieve(bans)
    delays = (turn + s for turn in range(0, lcm(*bans), wheel) for s in survivors)
    for delay in islice(delays, TEST_LIMIT // len(bans)):
        if all(delay % period not in banned for period, banned in bans.items()):
            return delay
    if (untested := next(delays, None)) is not None:
        raise InputError(f"gave up: no delay below {untested:,} is safe")
    raise InputError("every delay gets the packet caught")
