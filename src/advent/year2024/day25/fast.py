"""Intersect, for each lock, the five sets of keys that clear its five pins.

For each column and each height of pin, one integer has a bit set for every key that is
short enough there. The keys that fit a lock are the bitwise AND of five of these.

**Cost.** $O(l + k)$ operations on $k$-bit integers, for $l$ locks and $k$ keys.
"""

from functools import reduce
from operator import and_

from advent.year2024.day25 import SPACE, Heights, Schematics

COLUMNS = 5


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
