"""Play every turn of Van Eck's sequence, and remember each number's last turn.

The next number depends only on when the current one was last spoken, so the state is
a dictionary from numbers to turns. No way to skip turns is known.

**Cost.** $O(n)$ time for $n$ turns, and an entry for each distinct number.
"""

from collections.abc import Iterator
from itertools import count, islice


def parse(text: str) -> list[int]:
    """Return the starting numbers."""
    return [int(number) for number in text.split(",")]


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


def spoken_on(starting: list[int], turn: int) -> int:
    """Return the number spoken on a turn, counting from 1."""
    return next(islice(speak(starting), turn - 1, None))


def part1(starting: list[int], *, turns: int = 2020) -> int:
    """Return the last number of the game."""
    return spoken_on(starting, turns)


def part2(starting: list[int], *, turns: int = 30_000_000) -> int:
    """Return the last number of a long game."""
    return spoken_on(starting, turns)
