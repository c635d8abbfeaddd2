r"""Count each player's games alone, turn by turn, and multiply the counts.

Part one plays the game. In part two, a pawn's progress depends only on its own rolls,
so a table of (square, score) counts is advanced for each player separately. It gives
$W(t)$, the roll sequences that reach the goal on turn $t$, and $P(t)$, those still
short of it, with $P(0) = 1$. The players' wins are

$$
\sum_t W_1(t)\,P_2(t-1)
$$

and $\sum_t W_2(t)\,P_1(t)$, because player 1 moves first.

**Input.** Two players, each on a square from 1 to 10.

**Cost.** For a goal of $g$ points, part one takes $O(g)$ turns. Part two takes $O(g)$
turns of at most $10g$ states and 7 totals each, and holds one turn's states at a time.
"""

from collections import Counter, defaultdict
from itertools import cycle, islice, product
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Starts = tuple[int, int]
Pawns = dict[tuple[int, int], int]  # how many roll sequences give each (square, score)


class Tally(NamedTuple):
    """A lone player's roll sequences that end on a turn, and those that go on."""

    won: int
    playing: int


def parse(text: str) -> Starts:
    """Return the two starting squares."""
    squares = []
    for player, line in enumerate(read_lines(text), 1):
        words = f"Player {player} starting position: "
        squares += line.ints(words + "(10|[1-9])", f"'{words}N', with N from 1 to 10")
    if len(squares) != 2:
        raise InputError(f"expected two players, found {len(squares)}")
    return squares[0], squares[1]


def move(square: int, distance: int) -> int:
    """Return where a pawn stops on the circle of squares 1 to 10."""
    return (square + distance - 1) % 10 + 1


def part1(starts: Starts) -> int:
    """Return the loser's score times the number of rolls, with the counting die."""
    die = cycle(range(1, 101))
    squares, scores, turns = list(starts), [0, 0], 0
    while max(scores) < 1000:
        player = turns % 2
        squares[player] = move(squares[player], sum(islice(die, 3)))
        scores[player] += squares[player]
        turns += 1
    return min(scores) * 3 * turns


def take_turn(pawns: Pawns) -> Pawns:
    """Return the counts after three more rolls of the three-sided die."""
    totals = Counter(map(sum, product((1, 2, 3), repeat=3)))
    moved: Pawns = defaultdict(int)
    for (square, score), count in pawns.items():
        for total, ways in totals.items():
            stop = move(square, total)
            moved[stop, score + stop] += count * ways
    return moved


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


def count_wins(starts: Starts, goal: int) -> tuple[int, int]:
    """Return the number of games that each player wins."""
    first, second = (play_alone(start, goal) for start in starts)
    return (
        sum(a.won * b.playing for a, b in zip(first[1:], second, strict=False)),
        sum(b.won * a.playing for a, b in zip(first, second, strict=False)),
    )


def part2(starts: Starts) -> int:
    """Return the number of games won by the player who wins more of them."""
    return max(count_wins(starts, goal=21))
