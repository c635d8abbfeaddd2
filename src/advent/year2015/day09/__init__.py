r"""Find the shortest path through every place, by the Held–Karp method.

An extra place, at distance 0 from all the others, turns a free choice of start into a
fixed one. From there, [`cheapest_tours`][advent.toolkit.tours.cheapest_tours] grows
routes a leg at a time, and keeps only the shortest for each pair of a last place and a
set still to visit. Part one takes the best over all last places. Part two negates the
distances, and then the result.

**Input.** One distance for every pair of places, which holds in both directions. There
are at most 16 places; real inputs have 8. A detour may be shorter than a direct leg.

**Cost.** $O(2^n n^2)$ time and $O(2^n n)$ memory for $n$ places.
"""

from itertools import combinations

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines
from advent.toolkit.tours import cheapest_tours

Distances = list[list[int]]  # distances[a][b], for places numbered from 0

MAX_PLACES = 16


def read_legs(text: str) -> dict[tuple[str, str], int]:
    """Return the distance between each pair of names, in both directions."""
    legs = {}
    for line in read_lines(text):
        a, b, length = line.match(r"(\w+) to (\w+) = (\d+)", "a leg like 'A to B = 7'")
        if a == b or (a, b) in legs:
            raise line.error("two different places that have no distance yet")
        legs[a, b] = legs[b, a] = int(length)
    return legs


def parse(text: str) -> Distances:
    """Return the table of distances, with the places in alphabetical order."""
    legs = read_legs(text)
    names = sorted({a for a, _ in legs})
    if len(names) > MAX_PLACES:
        raise InputError(f"{len(names)} places are more than the limit of {MAX_PLACES}")
    for a, b in combinations(names, 2):
        if (a, b) not in legs:
            raise InputError(f"the distance from {a} to {b} is missing")
    return [[0 if a == b else legs[a, b] for b in names] for a in names]


def with_free_start(distances: Distances) -> Distances:
    """Return the table with a new place 0, which is no distance from any other."""
    return [[0] * (len(distances) + 1)] + [[0, *row] for row in distances]


def shortest_route(distances: Distances) -> int:
    """Return the least length of a route that visits every place once."""
    return min(cheapest_tours(with_free_start(distances)).values())


def part1(distances: Distances) -> int:
    """Return the length of the shortest route."""
    return shortest_route(distances)


def part2(distances: Distances) -> int:
    """Return the length of the longest route."""
    return -shortest_route([[-length for length in row] for row in distances])
