r"""Run a one-dimensional automaton until its shape recurs, then slide that shape along.

A row is an integer with a bit for each pot, trimmed to start at its first plant, and
the number of that pot. A generation is a few shifts and masks for each rule. The rules
don't depend on position, so once a shape comes back after $p$ generations and $d$ pots
further on, it does so for ever. Part two skips whole laps of $p$ generations by adding
$d$ to the position for each. Any $p$ and $d$ will do, and nothing is inferred from the
sums.

**Input.** Either all 32 rules, or only those that give a plant. Five empty pots must
not give one. The row starts with at most 10,000 pots. Up to 5,000 generations are
simulated one by one. For more, part two refuses a row whose shape doesn't recur within
those 5,000, such as one that widens without end.

**Cost.** $O(gw)$ bit operations and bits of memory, for $g$ generations before the
repeat and rows up to $w$ pots wide.
"""

from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from advent.toolkit.bits import members, to_bits
from advent.toolkit.cycles import find_cycle
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

MAX_GENERATIONS = 5_000


@dataclass(frozen=True)
class Row:
    """Plants in the pots `left + i`, for each bit i that is set in `shape`."""

    shape: int
    left: int = field(compare=False)  # Rows of one shape count as equal.


class Garden(NamedTuple):
    """The first row, and the patterns of five pots that give a plant."""

    start: Row
    fertile: list[str]


def trimmed(bits: int, left: int) -> Row:
    """Return the row whose bit 0 is pot `left`, without its leading empty pots."""
    empty = next(members(bits), 0)
    return Row(bits >> empty, left + empty)


def parse(text: str) -> Garden:
    """Return the first row and the rules."""
    first, *others = (line for line in read_lines(text) if line.text)
    [pots] = first.match(
        r"initial state: ([#.]{1,10000})", "'initial state: ' and up to 10,000 pots"
    )
    rules: dict[str, str] = {}
    for line in others:
        pattern, result = line.match(r"([#.]{5}) => ([#.])", "a rule like '.#..# => #'")
        if rules.setdefault(pattern, result) != result:
            raise line.error("only one result for each pattern")
    fertile = [pattern for pattern, result in rules.items() if result == "#"]
    if not rules or len(rules) not in (32, len(fertile)):
        raise InputError("expected all 32 rules, or only those that give a plant")
    if "....." in fertile:
        raise InputError("'..... => #' would fill infinitely many pots")
    return Garden(trimmed(to_bits(pots, "#"), 0), fertile)


def grow(fertile: list[str], row: Row) -> Row:
    """Return the next generation."""
    # Bit i of the five views is the window of five pots around pot `row.left - 2 + i`.
    views = [row.shape << shift for shift in (4, 3, 2, 1, 0)]
    plants = 0
    for pattern in fertile:
        matches = -1  # every bit set
        for pot, view in zip(pattern, views, strict=True):
            matches &= view if pot == "#" else ~view
        plants |= matches
    return trimmed(plants, row.left - 2)


def pot_sum(row: Row) -> int:
    """Return the sum of the numbers of the pots that hold a plant."""
    return sum(row.left + bit for bit in members(row.shape))


def simulate(garden: Garden, generations: int) -> Row:
    """Return the row after some generations, by growing every one of them."""
    row = garden.start
    for _ in range(generations):
        row = grow(garden.fertile, row)
    return row


def part1(garden: Garden) -> int:
    """Return the sum after 20 generations."""
    return pot_sum(simulate(garden, 20))


def row_after(garden: Garden, generations: int) -> Row:
    """Return the row after any number of generations, by skipping whole laps."""
    if generations <= MAX_GENERATIONS:
        return simulate(garden, generations)
    step = partial(grow, garden.fertile)
    history, entry = find_cycle(garden.start, step, MAX_GENERATIONS)
    drift = step(history[-1]).left - history[entry].left
    laps, rest = divmod(generations - entry, len(history) - entry)
    row = history[entry + rest]
    return Row(row.shape, row.left + laps * drift)


def part2(garden: Garden, *, generations: int = 50_000_000_000) -> int:
    """Return the sum after a great many generations."""
    return pot_sum(row_after(garden, generations))
