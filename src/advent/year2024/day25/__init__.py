r"""Intersect, for each lock, the five sets of keys that clear its five pins.

A schematic becomes five heights from 0 to 5, and a key fits a lock when no column's two
heights add up to more than 5. For each column and each height of pin, one integer has a
bit set for every key that is short enough there. The keys that fit a lock are the
bitwise AND of five of these 30 integers.

**Input.** Schematics have 7 rows of 5 cells, and each column is one unbroken run from
the filled edge. A schematic that appears twice counts twice. There may be 100,000.

**Cost.** $O(l + k)$ operations on $k$-bit integers, for $l$ locks and $k$ keys.
"""

from functools import reduce
from operator import and_
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, parse_grid, read_blocks

Heights = tuple[int, ...]

COLUMNS = 5
SPACE = 5  # the rows between the top one and the bottom one
MAX_SCHEMATICS = 100_000


class Schematics(NamedTuple):
    """The heights of the locks' pins and of the keys' teeth."""

    locks: list[Heights]
    keys: list[Heights]


def parse_heights(block: list[Line]) -> Heights:
    """Return the length of each column of a lock or a key, without its base."""
    rows = parse_grid(block, "#.")
    if len(rows) != SPACE + 2 or {rows[0], rows[-1]} != {"#" * COLUMNS, "." * COLUMNS}:
        raise block[0].error("a lock or a key of 7 rows and 5 columns to start here")
    columns = ["".join(column) for column in zip(*rows, strict=True)]
    if any("#" in column.strip("#") for column in columns):
        raise block[0].error("a schematic with unbroken columns to start here")
    return tuple(column.count("#") - 1 for column in columns)


def parse(text: str) -> Schematics:
    """Return the locks, which hang from the top row, and the keys."""
    blocks = read_blocks(text)
    if len(blocks) > MAX_SCHEMATICS:
        raise InputError(f"there may be at most {MAX_SCHEMATICS:,} schematics")
    locks: list[Heights] = []
    keys: list[Heights] = []
    for block in blocks:
        (locks if block[0].text[0] == "#" else keys).append(parse_heights(block))
    return Schematics(locks, keys)


def clearing(keys: list[Heights], column: int) -> list[int]:
    """Return, for each height of pin in a column, the bit set of keys that clear it."""
    sets = [0] * (SPACE + 1)
    for number, key in enumerate(keys):
        for pin in range(SPACE - key[column] + 1):
            sets[pin] |= 1 << number
    return sets


def part1(schematics: Schematics) -> int:
    """Return the number of pairs of a lock and a key that don't overlap."""
    clear = [clearing(schematics.keys, column) for column in range(COLUMNS)]
    fitting = (
        reduce(and_, (clear[column][pin] for column, pin in enumerate(lock)))
        for lock in schematics.locks
    )
    return sum(keys.bit_count() for keys in fitting)
