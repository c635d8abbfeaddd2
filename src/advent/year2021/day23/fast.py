r"""Tabulate the least waste for every hallway, at each stage of emptying the rooms.

Most of the energy is the same in every solution. The rest is wasted by parking off the
direct way, and is charged when an amphipod leaves its room. Anyone who can go home does
so at once, so the only decisions are which room to take from and where to park. Each
takes one amphipod out for good, so the states form an acyclic graph, which is relaxed
in order of the numbers left in the four rooms. A hallway is one integer: a bit set of
occupied squares, and another for each kind. A first pass drops states that waste 500
or more, and a second with no limit runs only if that finds nothing.

**Cost.** At most $(d + 1)^4$ stages for rooms of depth $d$, each with at most $5^7$
hallways and 28 moves from each. Part two of a real input meets about 80,000 states.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from itertools import product
from math import inf

from advent.toolkit.errors import InputError
from advent.year2021.day23 import DOOR, ENERGY, KINDS, STOPS, unfold

SQUARES = 0b111_1111_1111


def leavers(rooms: list[str]) -> list[str]:
    """Return the rooms without the amphipods that need never move."""
    return [room.rstrip(owner) for owner, room in zip(KINDS, rooms, strict=True)]


def crossing(kind: str, door: int) -> int:
    """Return the fewest hallway steps from a door to home, for one who must leave."""
    return abs(door - DOOR[kind]) or 2


def unavoidable(rooms: list[str]) -> int:
    """Return the energy needed if nobody were ever in the way."""
    return sum(
        (depth + crossing(kind, DOOR[owner])) * ENERGY[kind] + depth * ENERGY[owner]
        for owner, room in zip(KINDS, leavers(rooms), strict=True)
        for depth, kind in enumerate(room, 1)
    )


def standing(kind: str, x: int) -> int:
    """Return the hallway that holds one amphipod, on square x."""
    group = 1 + KINDS.index(kind)
    return (1 << x) | (1 << (11 * group + x))


def path(start: int, end: int) -> int:
    """Return the squares that a walk along the hallway steps on, as a bit set."""
    low, high = sorted((start, end))
    low_to_high = (1 << (high + 1)) - (1 << low)
    return low_to_high & ~(1 << start)


Choices = Callable[[int], list[tuple[int, int]]]


def parking(kind: str, door: int, ready: bool) -> Choices:
    """Return a function from the occupied squares to a leaver's places and wastes."""
    home, least = DOOR[kind], crossing(kind, door)

    @cache
    def choices(occupied: int) -> list[tuple[int, int]]:
        if ready and not occupied & path(door, home):
            return [(0, 0)]  # straight home, adding nobody to the hallway
        return [
            (standing(kind, x), (abs(door - x) + abs(x - home) - least) * ENERGY[kind])
            for x in STOPS
            if not occupied & path(door, x)
        ]

    return choices


Hallways = dict[int, int]  # the least waste that leads to each hallway


def park(before: Hallways, choices: Choices, after: Hallways, allowance: float) -> None:
    """Record in `after` every way to add one leaver to the hallways of `before`."""
    for hallway, wasted in before.items():
        for amphipod, waste in choices(hallway & SQUARES):
            new, total = hallway | amphipod, wasted + waste
            if total < after.get(new, allowance):
                after[new] = total


def homing(ready: str) -> Callable[[int], int]:
    """Return a function that sends home all who can walk into a ready room."""
    walks = [(standing(k, x), path(x, DOOR[k])) for k in ready for x in STOPS]

    @cache
    def settle(hallway: int) -> int:
        for amphipod, squares in walks:
            if hallway & (amphipod | squares) == amphipod:
                return settle(hallway ^ amphipod)
        return hallway

    return settle


def merge(before: Hallways, settle: Callable[[int], int]) -> Hallways:
    """Return the settled hallways, keeping the cheapest of those that become equal."""
    after: Hallways = {}
    for hallway, wasted in before.items():
        new = settle(hallway)
        if new not in after or wasted < after[new]:
            after[new] = wasted
    return after


Stage = tuple[int, ...]  # how many have still to leave each room


def tabulate(rooms: list[str], allowance: float) -> dict[Stage, Hallways]:
    """Return each stage's hallways that can be had for less waste than `allowance`."""
    queues = leavers(rooms)
    # Stages that ask for the same function share it, and so share what it remembers.
    parkers, settlers = cache(parking), cache(homing)
    table: dict[Stage, Hallways] = defaultdict(dict)
    table[tuple(map(len, queues))] = {0: 0}
    for stage in product(*(range(len(queue), -1, -1) for queue in queues)):
        ready = "".join(k for k, left in zip(KINDS, stage, strict=True) if not left)
        if ready:
            table[stage] = merge(table[stage], settlers(ready))
        for room, door in enumerate(DOOR.values()):
            if table[stage] and (left := stage[room]):
                kind = queues[room][-left]
                choices = parkers(kind, door, kind in ready)
                following = (*stage[:room], left - 1, *stage[room + 1 :])
                park(table[stage], choices, table[following], allowance)
    return table


def sorting_cost(rooms: list[str]) -> int:
    """Return the least energy that brings every amphipod home."""
    for allowance in 500, inf:
        finished = tabulate(rooms, allowance)[0, 0, 0, 0]
        if 0 in finished:
            return unavoidable(rooms) + finished[0]
    raise InputError("no sequence of moves sorts these amphipods")


def part1(rooms: list[str]) -> int:
    """Return the least energy that sorts the rooms."""
    return sorting_cost(rooms)


def part2(rooms: list[str]) -> int:
    """Return the least energy that sorts the unfolded rooms."""
    return sorting_cost(unfold(rooms))
