"""List each seat's neighbours once, then play rounds until nothing changes.

The state is the set of occupied seats, and each round builds a new set from the old
one. The parts differ only in the table of neighbours and in the tolerance, which is
the number of occupied neighbours that makes someone leave. A room that doesn't settle
swaps between two states, so comparing with the round before last detects it.

**Cost.** $O(nr)$ time and $O(n)$ memory, for $n$ squares and $r$ rounds.
"""

from collections.abc import Iterator

from advent.toolkit.errors import InputError
from advent.toolkit.grid import AROUND

Square = tuple[int, int]  # (x, y)
Plan = dict[Square, str]
Neighbours = dict[Square, set[Square]]  # for each seat, the squares that it looks at


def parse(text: str) -> Plan:
    """Return what is drawn in each square."""
    rows = text.splitlines()
    return {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row)}


def adjacent(plan: Plan) -> Neighbours:
    """Return the eight squares around each seat."""
    seats = [square for square in plan if plan[square] == "L"]
    return {(x, y): {(x + dx, y + dy) for dx, dy in AROUND} for x, y in seats}


def play_round(
    occupied: set[Square], neighbours: Neighbours, tolerance: int
) -> set[Square]:
    """Return the seats that are occupied one round later."""
    after = set()
    for seat, around in neighbours.items():
        crowd = len(around & occupied)
        if crowd == 0 or (seat in occupied and crowd < tolerance):
            after.add(seat)
    return after


def rounds(neighbours: Neighbours, tolerance: int) -> Iterator[set[Square]]:
    """Yield the occupied seats at the start, and after each round that changes them."""
    before: set[Square] = set()
    occupied: set[Square] = set()
    yield occupied
    while (after := play_round(occupied, neighbours, tolerance)) != occupied:
        if after == before:
            raise InputError("the seats never stop changing")
        before, occupied = occupied, after
        yield occupied


def part1(plan: Plan) -> int:
    """Return how many seats end up occupied, when people mind those next to them."""
    counts = [len(occupied) for occupied in rounds(adjacent(plan), tolerance=4)]
    return counts[-1]


def look(plan: Plan, seat: Square, dx: int, dy: int) -> Square:
    """Return the first square in a direction that isn't floor."""
    x, y = seat[0] + dx, seat[1] + dy
    while plan.get((x, y)) == ".":
        x, y = x + dx, y + dy
    return x, y


def visible(plan: Plan) -> Neighbours:
    """Return the eight squares at which the view from each seat ends."""
    seats = [square for square in plan if plan[square] == "L"]
    return {seat: {look(plan, seat, dx, dy) for dx, dy in AROUND} for seat in seats}


def part2(plan: Plan) -> int:
    """Return how many seats end up occupied, when people mind those they can see."""
    counts = [len(occupied) for occupied in rounds(visible(plan), tolerance=5)]
    return counts[-1]
