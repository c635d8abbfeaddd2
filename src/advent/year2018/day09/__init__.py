r"""Play the game on a deque, then trace only the marbles that score.

Part one keeps the circle in a deque whose last item is the current marble, so a turn
takes constant time.

Part two groups the turns into rounds of 23, and treats the circle as a tape that is
read at the front and written at the back. From marble 24 on, each round reads 16
entries, removes the last of them, and writes 37 in a fixed layout: the other 15, and 22
marbles whose numbers follow from the round's. Round $r$ thus removes the entry at
$16r + 15$. Each place either holds a known number or is a copy of an earlier place, and
NumPy follows all the copies back together.

**Input.** Up to a million players, and a last marble of up to a million.

**Cost.** $O(n)$ time and memory for $n$ marbles. Part two looks up $n/23$ places, each
through at most $O(\log n)$ copies, and through fewer than one on average.
"""

from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line

Numbers = NDArray[np.int64]

# The tape after marble 23, which removes marble 9.
OPENING = (2, 10, 5, 11, 1, 12, 6, 13, 3, 14, 7, 15, 0, 16, 8, 17, 4, 18, 19)


class Game(NamedTuple):
    """The number of players, and the number on the last marble."""

    players: int
    last: int


def parse(text: str) -> Game:
    """Return the size of the game."""
    players, last = read_line(text).ints(
        r"(\d+) players; last marble is worth (\d+) points",
        "'N players; last marble is worth N points'",
    )
    if not 1 <= players <= 1_000_000 or last > 1_000_000:
        raise InputError(
            "expected 1 to a million players, and a million marbles at most"
        )
    return Game(players, last)


def play(last: int) -> tuple[deque[int], list[int]]:
    """Return the circle, ending in the current marble, and the marbles removed."""
    circle, removed = deque([0]), []
    for marble in range(1, last + 1):
        if marble % 23:
            circle.append(circle.popleft())
            circle.append(marble)
        else:
            circle.rotate(7)
            removed.append(circle.pop())
            circle.rotate(-1)
    return circle, removed


def high_score(players: int, removed: list[int] | Numbers) -> int:
    """Return the winning score, given the marble removed on each scoring turn."""
    kept = 23 * np.arange(1, len(removed) + 1, dtype=np.int64)
    scores = np.zeros(players, dtype=np.int64)
    np.add.at(scores, kept % players, kept + np.asarray(removed, dtype=np.int64))
    return int(scores.max())


def part1(game: Game) -> int:
    """Return the winning score."""
    _, removed = play(game.last)
    return high_score(game.players, removed)


def layout() -> list[tuple[bool, int]]:
    """Return what a round writes, as (True, index read) or (False, marble - base)."""
    reads = [(True, index) for index in range(15)]
    front = [reads[0], (False, -3), reads[1], (False, -2), reads[2], (False, -1)]
    written = []
    for turn, passed in enumerate(front + reads[3:], 1):
        written += [passed, (False, turn)]
    return [*written, (False, 19)]


def marbles_at(places: Numbers) -> Numbers:
    """Return the marble at each of some places on the tape."""
    is_copy, value = np.array(layout(), dtype=np.int64).T
    rounds, slots = np.divmod(places - len(OPENING), 37)
    marbles: Numbers = 23 * (rounds + 1) + value[slots]
    early = rounds < 0
    marbles[early] = np.array(OPENING, dtype=np.int64)[places[early]]
    copies = np.flatnonzero((is_copy[slots] == 1) & ~early)
    if copies.size:
        marbles[copies] = marbles_at(16 * rounds[copies] + value[slots[copies]])
    return marbles


def removed_marbles(last: int) -> Numbers:
    """Return the marbles that a game takes from the circle, without playing it."""
    rounds = np.arange(last // 23, dtype=np.int64)
    return np.insert(marbles_at(16 * rounds + 15), 0, 9)[: len(rounds)]


def part2(game: Game) -> int:
    """Return the winning score of a game that is a hundred times as long."""
    return high_score(game.players, removed_marbles(100 * game.last))
