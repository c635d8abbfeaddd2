r"""Follow every route at once as a set of rooms, then search the doors that they use.

One pass over the expression keeps the set of rooms in which a route can be. A letter
moves them all, and records the doors. Each open group has a stack entry with the rooms
in which its options start and those in which they have ended, and its closing bracket
continues from the union of the ends. A breadth-first search of the doors then gives
every room's distance.

**Input.** The rooms may form loops, and anything may follow a group. The sizes of the
sets, added over all the symbols, may come to two million at most.

**Cost.** $O(nk)$ for $n$ symbols and sets of up to $k$ rooms. In the real inputs that
we have seen, every letter moves a single room.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line
from advent.toolkit.search import breadth_first

Room = complex  # x + yj, with y growing southwards
Doors = dict[Room, list[Room]]

STEPS = {"N": -1j, "S": 1j, "W": -1, "E": 1}
MAX_WORK = 2_000_000


def find_doors(routes: str) -> Doors:
    """Return the rooms that are one door away from each room, some of them repeated."""
    doors: Doors = defaultdict(list)
    here: set[Room] = {0}
    groups: list[tuple[set[Room], set[Room]]] = []
    work = 0
    for symbol in f"({routes})":
        if step := STEPS.get(symbol):
            for room in here:
                doors[room].append(room + step)
                doors[room + step].append(room)
            here = {room + step for room in here}
        elif symbol == "(":
            groups.append((here, set()))
        elif symbol == "|":
            starts, ends = groups[-1]
            ends |= here
            here = starts
        else:
            _, ends = groups.pop()
            here = ends | here
        if (work := work + len(here)) > MAX_WORK:
            raise InputError(f"the routes take more than {MAX_WORK:,} steps to follow")
    return doors


@dataclass(frozen=True)
class Facility:
    """The expression, without its first and last characters."""

    routes: str

    @cached_property
    def distances(self) -> dict[Room, int]:
        """The fewest doors between the start and each room."""
        return dict(breadth_first(0j, find_doors(self.routes).__getitem__))


def parse(text: str) -> Facility:
    """Return the facility, if its brackets match."""
    line = read_line(text)
    [routes] = line.match(r"\^([NSWE(|)]*)\$", "routes like '^N(E|W)S$'")
    depths = [0, *accumulate(1 if s == "(" else -1 for s in routes if s in "()")]
    if min(depths) < 0 or depths[-1] > 0:
        raise line.error("brackets that match")
    return Facility(routes)


def part1(facility: Facility) -> int:
    """Return the number of doors on the shortest way to the furthest room."""
    return max(facility.distances.values())


def part2(facility: Facility, *, far: int = 1000) -> int:
    """Return the number of rooms that are at least `far` doors away."""
    return sum(distance >= far for distance in facility.distances.values())
