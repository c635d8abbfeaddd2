r"""Find the turn on which each board wins, without playing the game.

Let $t(v)$ be the turn on which $v$ is first drawn. A board wins on turn

$$
T = \min_{\text{lines}}\ \max_{v \in \text{line}} t(v),
$$

over its rows and columns, and its unmarked numbers are those with $t(v) > T$. A part
has no answer if boards with different scores share the turn that it asks about.

**Cost.** $O(d + b)$ time and memory for $d$ draws and $b$ boards.
"""

from itertools import chain

from advent.toolkit.errors import InputError
from advent.year2021.day04 import Board, Game


def timetables(game: Game) -> list[Board]:
    """Return the boards with each number replaced by the turn that marks it."""
    turns: dict[int, int] = {}
    for turn, number in enumerate(game.draws):
        turns.setdefault(number, turn)
    never = len(game.draws)
    return [[[turns.get(n, never) for n in row] for row in b] for b in game.boards]


def winning_turn(timetable: Board) -> int:
    """Return the first turn on which a row or a column is complete."""
    columns: Board = [list(column) for column in zip(*timetable, strict=True)]
    return min(max(line) for line in timetable + columns)


def scores_by_turn(game: Game) -> dict[int, set[int]]:
    """Return the scores of the boards that win, by turn."""
    scores: dict[int, set[int]] = {}
    for board, timetable in zip(game.boards, timetables(game), strict=True):
        turn = winning_turn(timetable)
        if turn < len(game.draws):
            cells = zip(chain(*board), chain(*timetable), strict=True)
            unmarked = sum(number for number, marked in cells if marked > turn)
            scores.setdefault(turn, set()).add(unmarked * game.draws[turn])
    if not scores:
        raise InputError("no board ever wins")
    return scores


def only_score(scores: set[int]) -> int:
    """Return the score of a turn, provided that its winners agree on one."""
    if len(scores) > 1:
        raise InputError("boards with different scores win on the deciding turn")
    return next(iter(scores))


def part1(game: Game) -> int:
    """Return the score of the first board to win."""
    scores = scores_by_turn(game)
    return only_score(scores[min(scores)])


def part2(game: Game) -> int:
    """Return the score of the last board to win."""
    scores = scores_by_turn(game)
    return only_score(scores[max(scores)])
