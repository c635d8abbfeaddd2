"""A line of instructions, and a line for each node that any exit leads to.

Names are three capitals or digits. The number of nodes times the number of
instructions is at most 5,000,000. Part one needs a node `AAA`, and part two a node that
ends in `A`.
"""

import re
from itertools import count, islice, product
from math import isqrt
from random import Random
from string import ascii_uppercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_sections

REAL_SIZE = Size(lines=(720, 750), characters=(12_000, 13_000))
MAX_STATES = 5_000_000


def check(text: str) -> None:
    """Refuse a malformed or repeated node, an exit to nowhere, and too large a map."""
    (first, *extra), lines = read_sections(text, "the instructions", "the nodes")
    [letters] = first.match(r"([LR]+)", "instructions like 'LRRL'")
    if extra:
        raise extra[0].error("a blank line")
    name = "([A-Z0-9]{3})"
    fits = re.compile(rf"{name} = \({name}, {name}\)").fullmatch
    nodes: set[str] = set()
    targets: set[str] = set()
    for line in lines:
        if not (found := fits(line.text)):
            raise line.error("a node like 'ABC = (DEF, GHI)'")
        if found[1] in nodes:
            raise line.error("a node that isn't listed already")
        nodes.add(found[1])
        targets.update(found.groups())
    if unknown := targets - nodes:
        raise InputError(f"node {min(unknown)} has no line (is this all of the input?)")
    if len(nodes) * len(letters) > MAX_STATES:
        raise InputError(f"nodes times instructions come to more than {MAX_STATES:,}")


def check_part1(text: str) -> None:
    """Refuse a network with nowhere to start."""
    if "AAA =" not in text:
        raise InputError("there is no node AAA to start from")


def check_part2(text: str) -> None:
    """Refuse a network with no ghosts."""
    if "A =" not in text:
        raise InputError("no node ends in A")


def primes_from(least: int, how_many: int) -> list[int]:
    """Return the first few primes that aren't below a number."""
    primes = (n for n in count(least) if all(n % d for d in range(2, isqrt(n) + 1)))
    return list(islice(primes, how_many))


def lay_ring(
    random: Random, start: str, pairs: list[list[str]]
) -> dict[str, list[str]]:
    """Return a ring of pairs of nodes, whose very first node only RRRR leads to."""
    exits = {}
    for index, (inner, outer) in enumerate(pairs, -len(pairs)):
        next_inner, next_outer = pairs[index + 1]
        if index < -4:
            exits[inner] = exits[outer] = random.sample([next_inner, next_outer], 2)
        else:
            exits[inner] = [next_outer, next_inner]
            exits[outer] = exits[inner] if index == -4 else [next_outer, next_outer]
    return exits | {start: exits[pairs[0][0]][::-1]}


def generate(random: Random, scale: float) -> str:
    """Return six separate rings of prime lengths, each with one start and one goal.

    The instructions have a prime length too, and hold RRRR only at their end. So a
    ghost is at its goal on the multiples of the two lengths' product.
    """
    ghosts = max(2, min(6, round(6 * scale)))
    sizes = random.sample(primes_from(max(5, round(43 * scale)), ghosts + 3), ghosts)
    lengths = primes_from(max(7, round(263 * min(1, scale))), ghosts + 1)
    length = random.choice([prime for prime in lengths if prime not in sizes])
    body = "".join(random.choices(["L", "LR", "LRR", "LRRR"], k=length))
    stems = list(map("".join, product(ascii_uppercase[1:-1], repeat=2)))
    pool = [stem + letter for stem in stems for letter in ascii_uppercase[1:-1]]
    names = iter(random.sample(pool, 2 * sum(sizes)))
    ends = [("AAA", "ZZZ"), *((f"{s}A", f"{s}Z") for s in random.sample(stems, 5))]
    exits: dict[str, list[str]] = {}
    for size, (start, goal) in zip(sizes, ends, strict=False):
        pairs = [[next(names), next(names)] for _ in range(size)]
        pairs[0][0] = goal
        exits |= lay_ring(random, start, pairs)
    lines = [f"{node} = ({left}, {right})" for node, (left, right) in exits.items()]
    random.shuffle(lines)
    return "\n".join([body[: length - 5] + "LRRRR", "", *lines])
