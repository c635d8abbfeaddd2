r"""Reduce the map to routes between keys, and search over positions and missing keys.

A route has a length and a bit set of the keys that it needs: those of its doors, and
those that lie on it. Between two keys, every route is kept unless another is no longer
and needs no more, so the map may have loops. With one robot at $p$ and the set $M$
missing, the steps still to take are

$$
f(p, M) = \min_{r} \; |r| + f(k_r, M \setminus \{k_r\}),
$$

over the routes $r$ from $p$ that end at a key $k_r \in M$ and need nothing in $M$. Part
one memoises $f$. Part two runs A* on all the robots together, and estimates by adding
up $f$ for each robot, on the missing keys that only it can reach.

**Input.** A walled rectangle in which no letter appears twice. A door without a key is
a wall. Part one needs one entrance. Part two takes four, or one with open floor all
round it. A map is refused if it has over 100 useful routes between two letters, or
needs over 2 million moves to be tried, with a move of A* counting as eleven. Real
inputs stay far below both.

**Cost.** $O(kn)$ to survey $n$ cells with $k$ keys. Part one has up to $k\,2^k$ states,
of which the doors leave a few thousand; part two usually goes straight to the goal.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import combinations
from string import ascii_letters, ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_grid, read_lines
from advent.toolkit.search import breadth_first, cheapest_first

MAX_ROUTES = 100
MAX_MOVES = 2_000_000


class Map(NamedTuple):
    """The rows joined into one string, so that a place is an index into it."""

    cells: str
    width: int


def parse(text: str) -> Map:
    """Return the map, with any door that has no key walled up."""
    rows = parse_grid(read_lines(text), "#.@" + ascii_letters)
    if set(rows[0] + rows[-1]).union(*(row[0] + row[-1] for row in rows)) != {"#"}:
        raise InputError("the map must have a wall all round it (is this all of it?)")
    cells = "".join(rows)
    if any(cells.count(letter) > 1 for letter in ascii_letters):
        raise InputError("no key or door may appear twice")
    shut = {ord(door): "#" for door in ascii_uppercase if door.lower() not in cells}
    return Map(cells.translate(shut), len(rows[0]))


def bit(symbol: str) -> int:
    """Return the bit that a key and its door share, or 0 for any other symbol."""
    return 1 << ascii_lowercase.index(symbol.lower()) if symbol.isalpha() else 0


Corridors = dict[int, list[tuple[int, int]]]


def survey(area: Map) -> Corridors:
    """Return, for each entrance and letter, the next letters and the steps to them."""
    cells, width = area

    def nearby(start: int) -> list[tuple[int, int]]:
        def moves(place: int) -> list[int]:
            if place != start and cells[place].isalpha():
                return []
            around = place - width, place - 1, place + 1, place + width
            return [beside for beside in around if cells[beside] != "#"]

        walk = breadth_first(start, moves)
        return [(place, n) for place, n in walk if n and cells[place].isalpha()]

    return {p: nearby(p) for p, symbol in enumerate(cells) if symbol not in "#."}


class Route(NamedTuple):
    """A way to a key, which is open once none of the keys in `needs` is missing."""

    key: int
    needs: int
    place: int
    steps: int


def find_routes(cells: str, corridors: Corridors, start: int) -> Iterator[Route]:
    """Yield the routes from a place that no other beats on both length and needs."""
    kept: dict[int, list[int]] = {place: [] for place in corridors}
    heap = [(0, 0, start)]
    while heap:
        steps, needs, place = heappop(heap)
        if any(earlier & needs == earlier for earlier in kept[place]):
            continue
        kept[place].append(needs)
        if len(kept[place]) > MAX_ROUTES:
            raise InputError(f"two letters have over {MAX_ROUTES} routes between them")
        if place != start:
            if cells[place].islower():
                yield Route(bit(cells[place]), needs, place, steps)
            needs |= bit(cells[place])
        for following, length in corridors[place]:
            heappush(heap, (steps + length, needs, following))


class Vault:
    """The routes of a map, and what has been worked out about them so far."""

    def __init__(self, area: Map) -> None:
        cells, corridors = area.cells, survey(area)
        self.entrances = tuple(place for place in corridors if cells[place] == "@")
        self.keys = sum(bit(key) for key in ascii_lowercase if key in cells)
        self.routes = {
            place: list(find_routes(cells, corridors, place))
            for place in corridors
            if not cells[place].isupper()
        }
        self.known: dict[tuple[int, int], int] = {}
        self.tried = 0
        self.check_solvable()

    def choices(self, place: int, missing: int) -> list[Route]:
        """Return the open routes from a place to a missing key."""
        found = [
            r for r in self.routes[place] if r.key & missing and not r.needs & missing
        ]
        self.tried += len(found)
        if self.tried > MAX_MOVES:
            raise InputError(f"the search needs over {MAX_MOVES:,} moves")
        return found

    def check_solvable(self) -> None:
        """Raise unless taking whatever is in reach ends with every key taken."""
        missing = self.keys
        while missing:
            found = {r.key for e in self.entrances for r in self.choices(e, missing)}
            if not found:
                raise InputError("some key can never be reached")
            missing -= sum(found)

    def finish(self, place: int, missing: int) -> int:
        """Return the fewest steps in which one robot collects the missing keys."""
        if not missing:
            return 0
        if (place, missing) not in self.known:
            self.known[place, missing] = min(
                route.steps + self.finish(route.place, missing ^ route.key)
                for route in self.choices(place, missing)
            )
        return self.known[place, missing]


def part1(area: Map) -> int:
    """Return the fewest steps in which one robot collects every key."""
    if area.cells.count("@") != 1:
        raise InputError("part one needs a map with exactly one entrance")
    vault = Vault(area)
    return vault.finish(vault.entrances[0], vault.keys)


def split(area: Map) -> Map:
    """Return the map with four entrances in place of its one."""
    cells, width = area
    if cells.count("@") == 4:
        return area
    corner = cells.find("@") - width - 1
    rows = [slice(corner + y * width, corner + y * width + 3) for y in range(3)]
    if cells.count("@") != 1 or [cells[row] for row in rows] != ["...", ".@.", "..."]:
        raise InputError("part two needs four entrances, or one with floor all round")
    for row, new in zip(rows, ("@#@", "###", "@#@"), strict=True):
        cells = cells[: row.start] + new + cells[row.stop :]
    return Map(cells, width)


def duties(vault: Vault) -> list[int]:
    """Return, for each robot, the keys that no other robot can ever reach."""
    reach = [{route.key for route in vault.routes[e]} for e in vault.entrances]
    shared = {key for a, b in combinations(reach, 2) for key in a & b}
    return [sum(keys - shared) for keys in reach]


State = tuple[tuple[int, ...], int]  # where the robots are, and the missing keys


def part2(area: Map) -> int:
    """Return the fewest steps in which four robots collect every key."""
    vault = Vault(split(area))
    own = duties(vault)

    def moves(state: State) -> Iterator[tuple[State, int]]:
        places, missing = state
        for robot, place in enumerate(places):
            for route in vault.choices(place, missing):
                vault.tried += 10  # for the estimate and the queue, which cost more
                moved = (*places[:robot], route.place, *places[robot + 1 :])
                yield (moved, missing ^ route.key), route.steps

    def estimate(state: State) -> int:
        places, missing = state
        robots = zip(places, own, strict=True)
        return sum(vault.finish(place, missing & keys) for place, keys in robots)

    search = cheapest_first((vault.entrances, vault.keys), moves, estimate)
    return next(steps for (_, missing), steps in search if not missing)
