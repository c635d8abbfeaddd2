"""Try every order of opening the useful valves that fits in the time.

Breadth-first searches give the distances between the valves whose rate isn't zero. A
depth-first search then lists every route through them. A valve of rate $r$ that is
opened with $t$ minutes left is credited with $rt$ at once. Part one takes the best
route. Part two keeps the best pressure for each set of valves, and takes the best pair
of sets that have no valve in common.

**Cost.** $O(nR)$ time for $n$ useful valves and $R$ routes, and $O(s^2)$ more in part
two for $s$ sets. $R$ can grow like $n!$, but in a real cave the time runs out first.
"""

import re
from collections import deque
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

START = "AA"

Opened = tuple[str, ...]  # valves, in the order in which a route opens them


class Cave(NamedTuple):
    """Each valve's flow rate, and the valves that its tunnels lead to."""

    rates: dict[str, int]
    tunnels: dict[str, list[str]]


def parse(text: str) -> Cave:
    """Return the rates and the tunnels, by the name of the valve."""
    rates, tunnels = {}, {}
    for line in text.splitlines():
        valve, rate, *others = re.findall(r"[A-Z]{2}|\d+", line)
        rates[valve], tunnels[valve] = int(rate), others
    return Cave(rates, tunnels)


def distances_from(cave: Cave, source: str) -> dict[str, int]:
    """Return the minutes that it takes to walk from a valve to each useful one."""
    distances = {source: 0}
    queue = deque([source])
    while queue:
        here = queue.popleft()
        for neighbour in cave.tunnels[here]:
            if neighbour not in distances:
                distances[neighbour] = distances[here] + 1
                queue.append(neighbour)
    return {valve: d for valve, d in distances.items() if cave.rates[valve] > 0}


def distance_table(cave: Cave) -> dict[str, dict[str, int]]:
    """Return the distances from the start, and from each useful valve."""
    useful = [valve for valve, rate in cave.rates.items() if rate > 0]
    return {valve: distances_from(cave, valve) for valve in [START, *useful]}


def routes(cave: Cave, minutes: int) -> Iterator[tuple[Opened, int]]:
    """Yield every route that fits in the time, with the pressure that it releases."""
    table = distance_table(cave)

    def explore(
        here: str, left: int, opened: Opened, pressure: int
    ) -> Iterator[tuple[Opened, int]]:
        yield opened, pressure
        for valve, distance in table[here].items():
            after = left - distance - 1
            if after > 0 and valve not in opened:
                gain = cave.rates[valve] * after
                yield from explore(valve, after, (*opened, valve), pressure + gain)

    return explore(START, minutes, (), 0)


def part1(cave: Cave) -> int:
    """Return the most pressure that you can release in 30 minutes."""
    return max(pressure for _, pressure in routes(cave, 30))


def best_by_set(cave: Cave, minutes: int) -> dict[frozenset[str], int]:
    """Return the most pressure for each set of valves that one route can open."""
    best: dict[frozenset[str], int] = {}
    for opened, pressure in routes(cave, minutes):
        valves = frozenset(opened)
        best[valves] = max(pressure, best.get(valves, 0))
    return best


def part2(cave: Cave) -> int:
    """Return the most pressure that you and the elephant can release in 26 minutes."""
    best = best_by_set(cave, 26)
    most = 0
    for yours, elephants in combinations(best, 2):
        if yours.isdisjoint(elephants):
            most = max(most, best[yours] + best[elephants])
    return most
