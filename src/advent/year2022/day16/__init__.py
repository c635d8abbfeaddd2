r"""Search the orders of opening valves, best first, under a bound that can't be beaten.

Breadth-first searches reduce the cave to trips between working valves. A valve of rate
$r$ that is opened with $t$ minutes left is credited with $rt$ at once. The bound opens
the remaining valves that are in reach in order of falling rate, each after the
shortest trip in the cave. A heap ordered by that bound yields finished routes from the
highest score down, and part one takes the first.

In part two the workers open disjoint sets. The better route of a pair earns at least
half of its total, so routes are taken in falling order, each is matched with the best
route through the valves that it leaves, and the search ends at the first route that
earns no more than half of the best total so far.

**Input.** There is a valve AA, which may work, and tunnels may be one-way. At most 40
valves work, and a part gives up after trying 2,000,000 trips.

**Cost.** One search has $O(2^n nT)$ states for $n$ working valves and $T$ minutes, and
part two makes at most one search per set of valves. On real inputs the bound leaves
some thousands of trips to try in all.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import breadth_first

START = "AA"
MAX_WORKING = 40
MAX_TRIPS = 2_000_000


class Trip(NamedTuple):
    """A walk to a working valve, and the minute that it takes to open it."""

    valve: str
    bit: int
    rate: int
    minutes: int


class Cave(NamedTuple):
    """The trips from each place, highest rate first, and the least between valves."""

    trips: dict[str, list[Trip]]
    shortest: int


class Route(NamedTuple):
    """What matters about a route so far. `taken` has a bit for each open valve."""

    score: int
    place: str
    left: int
    taken: int


def parse_valves(text: str) -> tuple[dict[str, int], dict[str, list[str]]]:
    """Return each valve's rate, and the valves that its tunnels lead to."""
    rates, tunnels = {}, {}
    for line in read_lines(text):
        name, rate, others = line.match(
            r"Valve ([A-Z]{2}) has flow rate=(\d+);"
            r" tunnels? leads? to valves? ([A-Z]{2}(?:, [A-Z]{2})*)",
            "'Valve XX has flow rate=N; tunnels lead to valves YY, ZZ'",
        )
        if name in rates:
            raise line.error("a valve that hasn't been described yet")
        rates[name], tunnels[name] = int(rate), others.split(", ")
    if missing := {START}.union(*tunnels.values()) - rates.keys():
        raise InputError(f"valve {min(missing)} isn't described")
    return rates, tunnels


def parse(text: str) -> Cave:
    """Return the cave as trips between the places that are worth stopping at."""
    rates, tunnels = parse_valves(text)
    working = sorted((v for v in rates if rates[v]), key=lambda v: -rates[v])
    if len(working) > MAX_WORKING:
        raise InputError(f"more than {MAX_WORKING} valves have a flow")
    trips = {}
    for place in START, *working:
        steps = dict(breadth_first(place, lambda valve: tunnels[valve]))
        trips[place] = [
            Trip(valve, 1 << index, rates[valve], steps[valve] + 1)
            for index, valve in enumerate(working)
            if valve in steps
        ]
    between = [t.minutes for v in working for t in trips[v] if t.valve != v]
    return Cave(trips, min(between, default=2))


def extensions(cave: Cave, route: Route) -> Iterator[Route]:
    """Yield each route that opens one more valve in time for it to count."""
    score, place, left, taken = route
    for valve, bit, rate, minutes in cave.trips[place]:
        if minutes < left and not taken & bit:
            after = left - minutes
            yield Route(score + rate * after, valve, after, taken | bit)


def ceiling(cave: Cave, route: Route) -> int:
    """Return a score that nothing can exceed after a route that ends at a valve."""
    score, place, left, taken = route
    slot = left - cave.shortest
    for _, bit, rate, minutes in cave.trips[place]:
        if slot <= 0:
            break
        if minutes < left and not taken & bit:
            score += rate * slot
            slot -= cave.shortest
    return score


def best_routes(
    cave: Cave, start: Route, tried: Iterator[int], beat: int = -1
) -> Iterator[Route]:
    """Yield finished routes that score over `beat`, best first, counting in `tried`."""
    heap = [(0, start.left, start)]  # Ties go to the route that is further along.
    records: dict[tuple[str, int, int], int] = {}
    while heap:
        *_, route = heappop(heap)
        if route.left == 0:
            yield route
        elif route.score > beat:
            heappush(heap, (-route.score, 0, route._replace(left=0)))
        for longer in extensions(cave, route):
            if next(tried) >= MAX_TRIPS:
                raise InputError(f"the search needs more than {MAX_TRIPS:,} trips")
            hope, state = ceiling(cave, longer), longer[1:]
            if hope > beat and longer.score > records.get(state, -1):
                records[state] = longer.score
                heappush(heap, (-hope, longer.left, longer))


def part1(cave: Cave) -> int:
    """Return the most pressure that one worker can release in 30 minutes."""
    return next(best_routes(cave, Route(0, START, 30, 0), count())).score


def part2(cave: Cave) -> int:
    """Return the most pressure that two workers can release in 26 minutes."""
    start, tried = Route(0, START, 26, 0), count()
    best, matched = 0, set()
    for first in best_routes(cave, start, tried):
        if 2 * first.score <= best:
            break
        if first.taken not in matched:
            matched.add(first.taken)
            handover = start._replace(score=first.score, taken=first.taken)
            if pair := next(best_routes(cave, handover, tried, beat=best), None):
                best = pair.score
    return best
