r"""Read a wait as a remainder, and a row of departures as simultaneous congruences.

At time $t$, the bus with period $m$ is $-t \bmod m$ minutes away, and part one takes
the least of these. In part two, the bus at place $i$ of the list requires
$t \equiv -i \pmod m$. The Chinese remainder theorem merges the requirements one at a
time, with a modular inverse for each.

**Input.** Up to 400 buses, with IDs of at most nine digits. The IDs needn't be prime
or coprime, but then part two may have no solution. Part one refuses a tie that would
give two different answers.

**Cost.** One remainder a bus in part one. In part two, one greatest common divisor
and one inverse a bus, on numbers no larger than the product of the IDs.
"""

from typing import NamedTuple

from advent.toolkit.congruences import solve_congruences
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MAX_BUSES = 400


class Notes(NamedTuple):
    """The time of our arrival, and each bus's ID by its place in the list."""

    arrival: int
    buses: dict[int, int]


def parse(text: str) -> Notes:
    """Return the time and the buses."""
    first, *others = read_lines(text)
    [arrival] = first.ints(r"(\d+)", "a time like 250")
    if len(others) != 1:
        raise InputError("expected two lines: a time, and then a list of buses")
    buses = {}
    for place, entry in enumerate(others[0].text.split(",")):
        if entry != "x":
            item = Line(others[0].number, entry)
            [buses[place]] = item.ints(r"([1-9]\d{0,8})", "x or a bus ID like 17")
    if not 1 <= len(buses) <= MAX_BUSES:
        raise InputError(f"expected 1 to {MAX_BUSES} buses, found {len(buses)}")
    return Notes(arrival, buses)


def wait(time: int, bus: int) -> int:
    """Return the minutes from a time until a bus next leaves."""
    return -time % bus


def part1(notes: Notes) -> int:
    """Return the ID of the first bus to leave, times the wait for it."""
    waits = {bus: wait(notes.arrival, bus) for bus in notes.buses.values()}
    least = min(waits.values())
    answers = {bus * least for bus in waits if waits[bus] == least}
    if len(answers) > 1:
        raise InputError("two buses tie for the first to leave")
    return answers.pop()


def part2(notes: Notes) -> int:
    """Return the first time t such that the bus at each place i leaves at t + i."""
    return solve_congruences((-place % bus, bus) for place, bus in notes.buses.items())
