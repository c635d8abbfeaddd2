r"""Read a wait as a remainder, and line the buses up one at a time with a sieve.

At time $t$, the bus with ID $m$ is $-t \bmod m$ minutes away, and part one takes the
least of these. In part two, the bus at place $i$ of the list requires
$t \equiv -i \pmod m$. The times that suit the buses so far are evenly spaced, so the
sieve steps through them until the next bus fits too. By the Chinese remainder theorem
it always does, if the IDs share no factor.

**Cost.** One remainder a bus in part one. In part two, fewer than $m$ steps for bus
$m$, on numbers no larger than the product of the IDs.
"""

from collections.abc import Iterator
from math import gcd, lcm
from typing import NamedTuple

from advent.toolkit.errors import InputError


class Notes(NamedTuple):
    """The time of our arrival, and each bus's ID by its place in the list."""

    arrival: int
    buses: dict[int, int]


def parse(text: str) -> Notes:
    """Return the time and the buses."""
    arrival, schedule = text.splitlines()
    entries = enumerate(schedule.split(","))
    buses = {place: int(entry) for place, entry in entries if entry != "x"}
    return Notes(int(arrival), buses)


def wait(time: int, bus: int) -> int:
    """Return the minutes from a time until a bus next leaves."""
    return -time % bus


def part1(notes: Notes) -> int:
    """Return the ID of the first bus to leave, times the wait for it."""
    first = min(notes.buses.values(), key=lambda bus: wait(notes.arrival, bus))
    return first * wait(notes.arrival, first)


def line_up(buses: dict[int, int]) -> Iterator[tuple[int, int]]:
    """Yield the first time that suits the buses so far, and how often it recurs."""
    time, period = 0, 1
    for place, bus in buses.items():
        if (time + place) % gcd(period, bus) != 0:
            raise InputError("the buses never line up")
        while (time + place) % bus != 0:
            time += period
        period = lcm(period, bus)
        yield time, period


def part2(notes: Notes) -> int:
    """Return the first time t such that the bus at each place i leaves at t + i."""
    time, _ = list(line_up(notes.buses))[-1]
    return time
