r"""Find the turn on which each bingo board wins, without playing the game.

Let $t(v)$ be the turn on which $v$ is first drawn. A board wins on turn

$$
T = \min_{\text{lines}}\ \max_{v \in \text{line}} t(v),
$$

over its rows and columns, and its unmarked numbers are those with $t(v) > T$. The parts
score the boards with the least and the greatest $T$.

**Input.** Boards are 5 by 5. Numbers may be drawn twice or never, and a board that
never wins is left out of both parts. A part is refused if no board wins, or if boards
with different scores share the turn that it asks about.

**Cost.** $O(d + b)$ time and memory for $d$ draws and $b$ boards.
"""

from itertools import chain
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, parse_numbers, read_blocks

Board = list[list[int]]


class Game(NamedTuple):
    """The numbers in the order of drawing, and the boards."""

    draws: list[int]
    boards: list[Board]


def parse_board(lines: list[Line]) -> Board:
    """Return the rows of one board."""
    if len(lines) != 5:
        raise lines[0].error(f"the top of a board of 5 rows, not {len(lines)}")
    return [line.ints(r" *(\d+)" + r" +(\d+)" * 4, "5 numbers") for line in lines]


def parse(text: str) -> Game:
    """Return the draws and the boards."""
    (first, *extra), *blocks = read_blocks(text)
    draws = parse_numbers(first)
    if extra:
        raise extra[0].error("a blank line after the draws")
    if not blocks:
        raise InputError("the input has no boards (is this all of it?)")
    return Game(draws, [parse_board(block) for block in blocks])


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


def wins(game: Game) -> dict[int, set[int]]:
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
    scores = wins(game)
    return only_score(scores[min(scores)])


def part2(game: Game) -> int:
    """Return the score of the last board to win."""
    scores = wins(game)
    return only_score(scores[max(scores)])
