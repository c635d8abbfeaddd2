r"""Count each player's games alone, turn by turn, and multiply the counts.

A pawn's progress depends only on its own rolls, so a table of (square, score) counts is
advanced for each player separately. It gives $W(t)$, the roll sequences that reach the
goal on turn $t$, and $P(t)$, those still short of it, with $P(0) = 1$. The players'
wins are $\sum_t W_1(t)\,P_2(t-1)$ and $\sum_t W_2(t)\,P_1(t)$, because player 1 moves
first.

**Cost.** For a goal of $g$ points, $O(g)$ turns of at most $10g$ states and 7 totals.
"""

from collections import defaultdict
from typing import NamedTuple

from advent.year2021.day21 import TOTALS, move

Pawns = dict[tuple[int, int], int]  # how many roll sequences give each (square, score)


def take_turn(pawns: Pawns) -> Pawns:
    """Return the counts after three more rolls."""
    moved: Pawns = defaultdict(int)
    for (square, score), count in pawns.items():
        for total, ways in TOTALS.items():
            stop = move(square, total)
            moved[stop, score + stop] += count * ways
    return moved


class Tally(NamedTuple):
    """A lone player's roll sequences that end on a turn, and those that go on."""

    won: int
    playing: int


def play_alone(start: int, goal: int) -> list[Tally]:
    """Return a tally for each turn from 0, until every sequence has won."""
    pawns = {(start, 0): 1}
    tallies = [Tally(won=0, playing=1)]
    while pawns:
        moved = take_turn(pawns)
        pawns = {pawn: count for pawn, count in moved.items() if pawn[1] < goal}
        playing = sum(pawns.values())
        tallies.append(Tally(sum(moved.values()) - playing, playing))
    return tallies


def multiply_tallies(starts: tuple[int, int], goal: int) -> tuple[int, int]:
    """Return the number of universes in which each player wins."""
    first, second = (play_alone(start, goal) for start in starts)
    return (
        sum(a.won * b.playing for a, b in zip(first[1:], second, strict=False)),
        sum(b.won * a.playing for a, b in zip(first, second, strict=False)),
    )


def part2(starts: tuple[int, int]) -> int:
    """Return the number of universes won by the player who wins more of them."""
    return max(multiply_tallies(starts, goal=21))
