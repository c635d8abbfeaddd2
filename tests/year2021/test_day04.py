from random import Random

import pytest

from advent import InputError, solve
from advent.year2021.day04 import Game, fast, part1, part2, wins

BOARD = [list(range(start, start + 5)) for start in range(0, 25, 5)]
OTHER = [BOARD[0], *([n + 50 for n in row] for row in BOARD[1:])]


def text_of(draws, boards):
    blocks = ["\n".join(" ".join(map(str, row)) for row in board) for board in boards]
    return "\n\n".join([",".join(map(str, draws)), *blocks])


@pytest.mark.parametrize("seed", range(20))
def test_methods_agree_with_repeated_and_missing_draws(seed):
    random = Random(seed)
    boards = [[random.choices(range(30), k=5) for _ in range(5)] for _ in range(8)]
    game = Game(random.choices(range(30), k=30) + boards[0][0], boards)
    by_turn = fast.scores_by_turn(game)
    assert set(wins(game)) == {(t, score) for t in by_turn for score in by_turn[t]}


@pytest.mark.parametrize("part", [part1, fast.part1])
def test_diagonal_does_not_win(part):
    with pytest.raises(InputError, match="no board ever wins"):
        part(Game([0, 6, 12, 18, 24], [BOARD]))


@pytest.mark.parametrize("part", [part1, fast.part1])
def test_zero_is_a_number_like_any_other(part):
    assert part(Game([1, 2, 3, 4, 0], [BOARD])) == 0


@pytest.mark.parametrize("part", [part2, fast.part2])
def test_board_that_never_wins_is_not_the_last_winner(part):
    assert part(Game([5, 6, 7, 8, 9], [BOARD, OTHER])) == (300 - 35) * 9


@pytest.mark.parametrize("part", [1, 2])
def test_tie_is_refused_unless_the_scores_agree(part):
    twins = text_of(range(5), [BOARD, BOARD])
    assert solve(2021, 4, twins, part=part)[part - 1] == 290 * 4
    with pytest.raises(InputError, match="different scores"):
        solve(2021, 4, text_of(range(5), [BOARD, OTHER]), part=part)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,2", "no boards"),
        ("1,2\n3,4", "a blank line"),
        ("1,2\n\n" + "1 2 3 4 5\n" * 4, "5 rows, not 4"),
        ("1,2\n\n" + "1 2 3 4\n" * 5, "line 3: expected 5 numbers"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 4, text)
