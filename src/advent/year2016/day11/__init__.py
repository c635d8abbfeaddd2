r"""Run A* over the arrangements of the items, ignoring which element is which.

Renaming elements changes neither the legal moves nor the goal. A state is therefore
the lift's floor and a tally of the 16 kinds of pair, a kind being the floors of a
chip and of its generator. The tally is one integer with a byte for each kind, so
moving an item is an addition and the frying rule is a test against two masks.

The estimate counts crossings of each ceiling as if nothing could fry. With $n > 0$
items beneath it, a ceiling needs $\max(1, 2n - 3)$ if the lift is beneath it too, and
$2n$ otherwise. A move lowers the sum by 1 at most, so the search is exact. No legal
move is pruned.

**Input.** Four floors, and one chip and one generator of each element, for 100
elements at most. No chip may be exposed at the start, which part two checks again
after adding its pairs. A search gives up after 200,000 states.

**Cost.** Seven pairs have about 15,000 reachable states, and the number is polynomial
in the number of pairs. Each state has a bounded number of moves.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import cheapest_first

FLOORS = (1, 2, 3, 4)
MAX_PAIRS = 100  # so that a count fits in a byte
MAX_STATES = 200_000

Pair = tuple[int, int]  # the floors of a chip and of its generator
State = tuple[int, int]  # the floor of the lift, and the tally of pairs


def parse(text: str) -> dict[str, Pair]:
    """Return the floors of each element's chip and generator."""
    lines = read_lines(text)
    if len(lines) != len(FLOORS):
        raise InputError(f"expected four lines, one a floor, found {len(lines)}")
    item = r"an? [a-z]+(?:-compatible microchip| generator)"
    contents = rf"nothing relevant|{item}(?:(?:,? and|,) {item})*"
    chips: dict[str, int] = {}
    generators: dict[str, int] = {}
    for floor, name in enumerate(("first", "second", "third", "fourth"), 1):
        line, opening = lines[floor - 1], f"The {name} floor contains"
        line.match(rf"{opening} (?:{contents})\.", f"'{opening}' and its items")
        for element, kind in re.findall(r" (\w+)(-compatible| generator)", line.text):
            places = chips if kind == "-compatible" else generators
            if element in places:
                raise line.error(f"no second {element} item of the same sort")
            places[element] = floor
    if odd := chips.keys() ^ generators.keys():
        raise InputError(f"{min(odd)} lacks either its chip or its generator")
    return {element: (chips[element], generators[element]) for element in chips}


def unit(chip: int, generator: int) -> int:
    """Return what one pair adds to a tally: a 1 in the byte for its kind."""
    return 1 << 8 * (4 * (chip - 1) + (generator - 1))


def mask(kinds: Iterable[Pair]) -> int:
    """Return the number that, under `&`, keeps only some kinds of a tally."""
    return sum(255 * unit(*kind) for kind in kinds)


CHIPS = {f: mask((f, other) for other in FLOORS) for f in FLOORS}
GENERATORS = {f: mask((other, f) for other in FLOORS) for f in FLOORS}
UNSHIELDED = {f: mask((f, other) for other in FLOORS if other != f) for f in FLOORS}


def fries(tally: int, floor: int) -> bool:
    """Return whether a floor has a generator, and a chip that lacks its own."""
    return tally & GENERATORS[floor] != 0 and tally & UNSHIELDED[floor] != 0


def carries(here: int, there: int) -> list[tuple[int, int]]:
    """Return each way to move an item: a mask for its kind, and the tally's change."""
    chips = [((here, other), (there, other)) for other in FLOORS]
    generators = [((other, here), (other, there)) for other in FLOORS]
    return [(mask([old]), unit(*new) - unit(*old)) for old, new in chips + generators]


TRIPS = {
    here: {there: carries(here, there) for there in FLOORS if abs(there - here) == 1}
    for here in FLOORS
}


def moves(state: State) -> Iterator[tuple[State, int]]:
    """Yield each state that one safe trip leads to, with its cost of 1."""
    here, tally = state
    for there, ways in TRIPS[here].items():
        one = [tally + change for kind, change in ways if tally & kind]
        two = {first + change for first in one for kind, change in ways if first & kind}
        for after in (*one, *two):
            if not fries(after, here) and not fries(after, there):
                yield (there, after), 1


def crossings(state: State) -> list[int]:
    """Return the least number of trips that must still pass through each ceiling."""
    lift, tally = state
    needed, items = [], 0
    for floor in FLOORS[:-1]:
        on_floor = (tally & CHIPS[floor]) + (tally & GENERATORS[floor])
        items += sum(on_floor.to_bytes(16))
        needed.append(max(1, 2 * items - 3) if items and lift <= floor else 2 * items)
    return needed


def fewest_trips(pairs: list[Pair]) -> int:
    """Return the length of the shortest plan that brings everything to the top."""
    if len(pairs) > MAX_PAIRS:
        raise InputError(f"there are more than {MAX_PAIRS} pairs")
    start, goal = sum(unit(*pair) for pair in pairs), len(pairs) * unit(4, 4)
    for floor in FLOORS:
        if fries(start, floor):
            raise InputError(f"a chip on floor {floor} is fried before the first move")
    search = cheapest_first((1, start), moves, lambda state: sum(crossings(state)))
    for (_, tally), trips in islice(search, MAX_STATES):
        if tally == goal:
            return trips
    if next(search, None):
        raise InputError(f"no plan was found in {MAX_STATES:,} states")
    raise InputError("the items can't all be brought to the top floor")


def part1(pairs: dict[str, Pair]) -> int:
    """Return the fewest trips for the items in the input."""
    return fewest_trips([*pairs.values()])


def part2(pairs: dict[str, Pair]) -> int:
    """Return the fewest trips with two more pairs on the first floor."""
    if "elerium" in pairs or "dilithium" in pairs:
        raise InputError("the input already lists items that part two adds")
    return fewest_trips([*pairs.values(), (1, 1), (1, 1)])
