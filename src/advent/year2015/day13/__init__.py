r"""Find the heaviest round trip through the guests, by the Held–Karp method.

Two neighbours add their *bond* $w_{ab}$, the sum of their feelings for each other.
With $-w_{ab}$ as the cost of a leg,
[`cheapest_tours`][advent.toolkit.tours.cheapest_tours] finds the best row of all the
guests from guest 0 to each last guest $b$, and $w_{b0}$ closes the circle. Part two
adds a guest whose bonds are 0.

**Input.** Exactly one line for each ordered pair of guests. A table has 3 to 16 seats.

**Cost.** $O(2^n n^2)$ time and $O(2^n n)$ memory for $n$ seats.
"""

from itertools import permutations

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines
from advent.toolkit.tours import cheapest_tours

Bonds = list[list[int]]  # bonds[a][b] is what guests a and b add by sitting together

MAX_SEATS = 16


def read_feelings(text: str) -> dict[tuple[str, str], int]:
    """Return what each guest gains from each neighbour."""
    feelings = {}
    for line in read_lines(text):
        guest, verb, units, neighbour = line.match(
            r"(\w+) would (gain|lose) (\d+) happiness units by sitting next to (\w+)\.",
            "'A would gain (or lose) N happiness units by sitting next to B.'",
        )
        if guest == neighbour or (guest, neighbour) in feelings:
            raise line.error("two different guests, not yet listed in this order")
        feelings[guest, neighbour] = int(units) if verb == "gain" else -int(units)
    return feelings


def parse(text: str) -> Bonds:
    """Return the bonds, with the guests numbered in alphabetical order."""
    feelings = read_feelings(text)
    guests = sorted({guest for pair in feelings for guest in pair})
    for a, b in permutations(guests, 2):
        if (a, b) not in feelings:
            raise InputError(f"no line says how {a} feels about {b}")
    return [
        [0 if a == b else feelings[a, b] + feelings[b, a] for b in guests]
        for a in guests
    ]


def best_circle(bonds: Bonds) -> int:
    """Return the greatest total of the bonds round a table."""
    seats = len(bonds)
    if not 3 <= seats <= MAX_SEATS:
        raise InputError(f"a table has 3 to {MAX_SEATS} seats, and this needs {seats}")
    rows = cheapest_tours([[-bond for bond in guest] for guest in bonds])
    return max(bonds[last][0] - cost for last, cost in rows.items())


def with_you(bonds: Bonds) -> Bonds:
    """Return the bonds with one more guest, who matters to nobody."""
    return [[*row, 0] for row in bonds] + [[0] * (len(bonds) + 1)]


def part1(bonds: Bonds) -> int:
    """Return the total happiness of the best seating."""
    return best_circle(bonds)


def part2(bonds: Bonds) -> int:
    """Return the total happiness of the best seating that includes you."""
    return best_circle(with_you(bonds))
