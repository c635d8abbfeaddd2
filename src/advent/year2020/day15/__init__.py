"""Play every turn of Van Eck's sequence, and read as little memory as possible.

The next number depends only on when the current one was last spoken, so the state is
a table of turns, indexed by number. No way to skip turns is known. Part one keeps the
table in a dictionary. Part two keeps it in an array of 32-bit entries, under a compiled
loop. Most large numbers are new when spoken, and a bit set that is small enough to stay
in the cache says so without a read from the array.

**Input.** Up to 100 starting numbers, each below a million; they may repeat. Part one
plays at most a million turns, and part two at most 100 million.

**Cost.** $O(n)$ time for $n$ turns. Part two takes four bytes and one bit a turn,
which is 124 MB for the puzzle's 30 million.
"""

from collections.abc import Iterator
from itertools import count, islice

import numpy as np

from advent.toolkit.compiling import compiled
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import parse_numbers, read_line

SMALL = 1 << 16  # Numbers below this come up often enough to stay in the cache.


def parse(text: str) -> list[int]:
    """Return the starting numbers."""
    line = read_line(text)
    line.match(r"\d{1,6}(?:,\d{1,6}){0,99}", "up to 100 small numbers, like 4,0,11")
    return parse_numbers(line)


def check_turns(turns: int, limit: int) -> None:
    """Refuse a game that has no turns, or too many."""
    if not 1 <= turns <= limit:
        raise InputError(f"the number of turns must be from 1 to {limit:,}")


def speak(starting: list[int]) -> Iterator[int]:
    """Yield the number spoken on each turn, without end."""
    yield from starting
    *earlier, number = starting
    last_turn = {spoken: turn for turn, spoken in enumerate(earlier, 1)}
    for turn in count(len(starting)):
        age = turn - last_turn.get(number, turn)
        last_turn[number] = turn
        number = age
        yield number


def part1(starting: list[int], *, turns: int = 2020) -> int:
    """Return the last number of a short game."""
    check_turns(turns, 1_000_000)
    return next(islice(speak(starting), turns - 1, None))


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
    check_turns(turns, 100_000_000)
    *earlier, number = starting[:turns]
    size = max(turns, max(starting) + 1)
    last_turn = np.zeros(size, dtype=np.int32).data
    seen = np.zeros(size // 8 + 1, dtype=np.uint8).data
    for turn, spoken in enumerate(earlier, 1):
        last_turn[spoken] = turn
        seen[spoken >> 3] |= 1 << (spoken & 7)
    return play(last_turn, seen, number, len(earlier) + 1, turns)
