"""Search the routes best first, and leave out those that an upper bound rules out.

The bound opens the remaining valves that are in reach in order of falling rate, each
after the shortest trip in the cave. A heap ordered by that bound yields finished routes
from the highest score down, and part one takes the first.

The better route of a pair earns at least half of its total. So part two takes routes in
falling order, matches each with the best route through the valves that it leaves, and
ends at the first route that earns no more than half of the best total so far.

**Cost.** One search has $O(2^n nT)$ states for $n$ useful valves and $T$ minutes, and
part two makes at most one search per set of valves. On real inputs the bound leaves
some thousands of trips to try in all. A part gives up after 2,000,000.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from advent.toolkit.limits import limited
from advent.year2022.day16 import START, Cave, distance_table


class Trip(NamedTuple):
    """A walk to a useful valve, and the minute that it takes to open it."""

    valve: str
    bit: int
    rate: int
    minutes: int


class Network(NamedTuple):
    """The cave as trips between the places that are worth stopping at."""

    trips: dict[str, list[Trip]]  # from each place, highest rate first
    shortest: int  # the minutes of the shortest trip between useful valves
    budget: Iterator[int]  # gives an item for each trip that the searches may try


def make_network(cave: Cave) -> Network:
    """Return the table of distances, arranged for the upper bound."""
    rates, table = cave.rates, distance_table(cave)
    useful = sorted(table[START], key=lambda valve: -rates[valve])
    trips = {
        place: [
            Trip(valve, 1 << index, rates[valve], row[valve] + 1)
            for index, valve in enumerate(useful)
            if valve in row
        ]
        for place, row in table.items()
    }
    between = [t.minutes for v in useful for t in trips[v] if t.valve != v]
    budget = limited(2_000_000, "the search needs more than 2,000,000 trips")
    return Network(trips, min(between, default=2), budget)


class Route(NamedTuple):
    """What matters about a route so far. `taken` has a bit for each open valve."""

    score: int
    place: str
    left: int
    taken: int


def extensions(network: Network, route: Route) -> Iterator[Route]:
    """Yield each route that opens one more valve in time for it to count."""
    score, place, left, taken = route
    for valve, bit, rate, minutes in network.trips[place]:
        if minutes < left and not taken & bit:
            after = left - minutes
            yield Route(score + rate * after, valve, after, taken | bit)


def upper_bound(network: Network, route: Route) -> int:
    """Return a score that nothing can exceed after a route that ends at a valve."""
    score, place, left, taken = route
    slot = left - network.shortest
    for _, bit, rate, minutes in network.trips[place]:
        if slot <= 0:
            break
        if minutes < left and not taken & bit:
            score += rate * slot
            slot -= network.shortest
    return score


def best_routes(network: Network, start: Route, beat: int = -1) -> Iterator[Route]:
    """Yield finished routes that score over `beat`, best first."""
    heap = [(0, start.left, start)]  # Ties go to the route that is further along.
    records: dict[tuple[str, int, int], int] = {}
    while heap:
        *_, route = heappop(heap)
        if route.left == 0:
            yield route
        elif route.score > beat:
            heappush(heap, (-route.score, 0, route._replace(left=0)))
        for longer in extensions(network, route):
            next(network.budget)
            bound, state = upper_bound(network, longer), longer[1:]
            if bound > beat and longer.score > records.get(state, -1):
                records[state] = longer.score
                heappush(heap, (-bound, longer.left, longer))


def part1(cave: Cave) -> int:
    """Return the most pressure that you can release in 30 minutes."""
    return next(best_routes(make_network(cave), Route(0, START, 30, 0))).score


def part2(cave: Cave) -> int:
    """Return the most pressure that you and the elephant can release in 26 minutes."""
    network, start = make_network(cave), Route(0, START, 26, 0)
    best, matched = 0, set()
    for first in best_routes(network, start):
        if 2 * first.score <= best:
            break
        if first.taken not in matched:
            matched.add(first.taken)
            handover = start._replace(score=first.score, taken=first.taken)
            if pair := next(best_routes(network, handover, beat=best), None):
                best = pair.score
    return best
