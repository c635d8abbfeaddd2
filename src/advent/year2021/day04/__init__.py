r"""Play each bingo board on its own, and compare the turns on which they win.

The numbers drawn so far are a set, and a board has won when that set holds one of its
rows or columns. Part one scores the earliest win, and part two the latest. A board that
never wins is left out. One board is taken to win alone on each of those two turns.

**Cost.** $O(db)$ time and $O(d + b)$ memory, for $d$ draws and $b$ boards.
"""

from typing import NamedTuple

from advent.toolkit.errors import InputError

Board = list[list[int]]


class Game(NamedTuple):
    """The numbers in the order of drawing, and the boards."""

    draws: list[int]
    boards: list[Board]


def parse(text: str) -> Game:
    """Return the draws and the boards."""
    first, *blocks = text.split("\n\n")
    boards = [[list(map(int, row.split())) for row in b.splitlines()] for b in blocks]
    return Game([int(number) for number in first.split(",")], boards)


def has_won(board: Board, drawn: set[int]) -> bool:
    """Return whether a whole row or column has been drawn."""
    lines = [*board, *zip(*board, strict=True)]
    return any(drawn.issuperset(line) for line in lines)


def play(board: Board, draws: list[int]) -> tuple[int, int] | None:
    """Return the turn on which a board wins and its score, if it ever wins."""
    drawn: set[int] = set()
    for turn, number in enumerate(draws):
        drawn.add(number)
        if has_won(board, drawn):
            unmarked = sum(n for row in board for n in row if n not in drawn)
            return turn, unmarked * number
    return None


def wins(game: Game) -> list[tuple[int, int]]:
    """Return the turn and the score of each board that wins."""
    results = [win for board in game.boards if (win := play(board, game.draws))]
    if not results:
        raise InputError("no board ever wins")
    return results


def part1(game: Game) -> int:
    """Return the score of the first board to win."""
    return min(wins(game))[1]


def part2(game: Game) -> int:
    """Return the score of the last board to win."""
    return max(wins(game))[1]
