"""Play the long game in a compiled loop, and read as little memory as possible.

The table of turns is an array of 32-bit entries, indexed by number. Most large numbers
are new when spoken, and a bit set that is small enough to stay in the cache says so
without a read from the array.

**Cost.** $O(n)$ time for $n$ turns, and four bytes and one bit a turn, which is 124 MB
for the puzzle's 30 million.
"""

import numpy as np

from advent.toolkit.compiling import compiled

SMALL = 1 << 16  # Numbers below this come up often enough to stay in the cache.


@compiled
def play(
    last_turn: memoryview, seen: memoryview, number: int, first: int, final: int
) -> int:
    """Return the number of turn `final`, given that of turn `first`."""
    for turn in range(first, final):
        if number < SMALL or seen[number >> 3] & (1 << (number & 7)):
            previous = last_turn[number]
        else:
            seen[number >> 3] |= 1 << (number & 7)
            previous = 0
        last_turn[number] = turn
        number = turn - previous if previous else 0
    return number


def part2(starting: list[int], *, turns: int = 30_000_000) -> int:
    """Return the last number of a long game."""
    *earlier, number = starting[:turns]
    size = max(turns, max(starting) + 1)
    last_turn = np.zeros(size, dtype=np.int32).data
    seen = np.zeros(size // 8 + 1, dtype=np.uint8).data
    for turn, spoken in enumerate(earlier, 1):
        last_turn[spoken] = turn
        seen[spoken >> 3] |= 1 << (spoken & 7)
    return play(last_turn, seen, number, len(earlier) + 1, turns)
