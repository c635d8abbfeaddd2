from itertools import product

import pytest

from advent import InputError, solve
from advent.year2021.day21 import count_wins, parse, part1
from advent.year2021.day21.fast import multiply_tallies

EVERY_START = list(product(range(1, 11), repeat=2))


def practise(starts):
    squares, scores = list(starts), [0, 0]
    rolls = 0
    while True:
        rolls += 1
        player = (rolls - 1) // 3 % 2
        squares[player] += rolls % 100 or 100
        if rolls % 3 == 0:
            scores[player] += squares[player] % 10 or 10
            if scores[player] >= 1000:
                return scores[1 - player] * rolls


def test_every_start_matches_the_joint_game():
    for a, b in EVERY_START:
        assert count_wins((a, b), 9) == multiply_tallies((a, b), 9)


def test_every_start_matches_rolling_one_at_a_time():
    assert list(map(part1, EVERY_START)) == list(map(practise, EVERY_START))


def test_square_ten_has_two_digits():
    text = "Player 1 starting position: 10\nPlayer 2 starting position: 1"
    assert parse(text) == (10, 1)


@pytest.mark.parametrize(
    ("squares", "message"),
    [
        ([3], "two players"),
        ([3, 4, 5], "two players"),
        ([0, 1], "1 to 10"),
        ([1, 11], "1 to 10"),
    ],
)
def test_bad_input(squares, message):
    lines = (f"Player {n} starting position: {s}" for n, s in enumerate(squares, 1))
    with pytest.raises(InputError, match=message):
        solve(2021, 21, "\n".join(lines))
