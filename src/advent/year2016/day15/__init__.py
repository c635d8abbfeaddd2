r"""Turn each disc into a remainder, and combine them by the Chinese remainder theorem.

Disc $i$, with $m$ positions and starting at $p$, lets a capsule released at $t$ through
when $t \equiv -(p + i) \pmod m$.
[`solve_congruences`][advent.toolkit.congruences.solve_congruences] merges these
conditions one by one, and returns the least $t \ge 0$.

**Input.** Up to 100 discs, numbered in order from 1, each with fewer than a billion
positions. The sizes may share factors. A part whose discs contradict each other is
refused.

**Cost.** A greatest common divisor and a modular inverse for each disc.
"""

from typing import NamedTuple

from advent.toolkit.congruences import solve_congruences
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines


class Disc(NamedTuple):
    """A disc's number of positions, and the one that it is in at time 0."""

    size: int
    start: int


def parse_disc(line: Line, depth: int) -> Disc:
    """Return the disc on a line, which must be number `depth`."""
    size, start = line.ints(
        rf"Disc #{depth} has (\d+) positions; at time=0, it is at position (\d+)\.",
        f"'Disc #{depth} has N positions; at time=0, it is at position P.'",
    )
    if not start < size < 10**9:
        raise line.error("a position below the size, and a size below a billion")
    return Disc(size, start)


def parse(text: str) -> list[Disc]:
    """Return the discs from the top down."""
    discs = [parse_disc(line, depth) for depth, line in enumerate(read_lines(text), 1)]
    if len(discs) > 100:
        raise InputError("there are more than 100 discs")
    return discs


def conditions(discs: list[Disc]) -> list[tuple[int, int]]:
    """Return the (remainder, modulus) that each disc demands of the release time."""
    return [
        (-(disc.start + depth) % disc.size, disc.size)
        for depth, disc in enumerate(discs, 1)
    ]


def part1(discs: list[Disc]) -> int:
    """Return the first release time at which the capsule passes every disc."""
    return solve_congruences(conditions(discs))


def part2(discs: list[Disc]) -> int:
    """Return that time with one more disc at the bottom."""
    return part1([*discs, Disc(size=11, start=0)])
