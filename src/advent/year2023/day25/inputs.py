"""A connected graph of at most 50,000 wires, none of them repeated.

The puzzle implies that there is only one cut of three wires or fewer. A second one is
looked for, and refused, in a graph of up to 200 components, and in any graph that has
a component with three wires or fewer, as a file with lines missing tends to.
"""

from itertools import pairwise, product
from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines
from advent.year2023.day25 import crossing_wires, find_group, parse, search

REAL_SIZE = Size(lines=(1200, 1300), characters=(19_000, 20_000))
MAX_WIRES = 50_000
SMALL_GRAPH = 200


def check_wires_are_new(text: str) -> None:
    """Refuse the first line that repeats a wire, or joins a component to itself."""
    wires = set()
    for line in read_lines(text):
        name, others = line.text.split(":")
        for other in others.split():
            if other == name or (name, other) in wires:
                raise line.error("new wires, each between two different components")
            wires |= {(name, other), (other, name)}


def check(text: str) -> None:
    """Refuse a graph that is malformed, too large, in pieces, or has rival cuts."""
    check_lines(text, r"[a-z]+: *[a-z][a-z ]*", "wires like 'abc: de fg'")
    wiring = parse(text)
    degrees = list(map(len, wiring.values()))
    if sum(map(len, map(set, wiring.values()))) < sum(degrees):
        check_wires_are_new(text)
    if sum(degrees) > 2 * MAX_WIRES:
        raise InputError(f"there are more than {MAX_WIRES:,} wires")
    _, reached = search(wiring, set(), next(iter(wiring)), set())
    if len(reached) < len(wiring):
        raise InputError("the components are in separate groups before any cut")
    if len(wiring) > SMALL_GRAPH and min(degrees) > 3:
        return
    group = find_group(wiring, wiring)
    if 0 < len(crossing_wires(wiring, group)) < 3:
        raise InputError("fewer than three wires split the components (is this all?)")
    for side in (group, wiring.keys() - group) if group else ():
        if rival := find_group(wiring, sorted(side)):
            name = min(rival if 2 * len(rival) < len(wiring) else wiring.keys() - rival)
            raise InputError(f"there is a second cut, around {name!r} (is this all?)")


def tangle(random: Random, members: range) -> set[tuple[int, ...]]:
    """Return wires that no three cuts split: two separate rings, and a few more."""
    wires: set[tuple[int, ...]] = set()
    while len(wires) < 2 * len(members):
        ring = random.sample(members, len(members))
        new = {tuple(sorted(pair)) for pair in pairwise([*ring, ring[0]])}
        if wires.isdisjoint(new):
            wires |= new
    while len(wires) < 2.24 * len(members):
        wires.add(tuple(sorted(random.sample(members, 2))))
    return wires


def generate(random: Random, scale: float) -> str:
    """Return two groups of about one size, with four or more wires to a component."""
    a, b = (min(8000, max(7, round(random.randint(720, 780) * scale))) for _ in "ab")
    left, right = range(a), range(a, a + b)
    wires = sorted(tangle(random, left) | tangle(random, right))
    wires += zip(random.sample(left, 3), random.sample(right, 3), strict=True)
    words = list(map("".join, product(ascii_lowercase, repeat=3)))
    names, listed = random.sample(words, a + b), dict[str, list[str]]()
    random.shuffle(wires)
    for wire in wires:
        name, other = (names[end] for end in sorted(wire, key=lambda n: names[n][::-1]))
        listed.setdefault(name, []).append(other)
    lines = [f"{name}: {' '.join(others)}" for name, others in listed.items()]
    return "\n".join(random.sample(lines, len(lines)))
