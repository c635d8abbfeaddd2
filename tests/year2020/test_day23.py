from random import Random

import pytest

from advent import InputError, solve
from advent.year2020.day23 import fast, following, link, make_moves, move, part1, part2


def test_links_match_sliding_cups_along_a_list():
    random = Random(23)
    for _ in range(60):
        labels = random.sample(range(1, 10), 9)
        assert part1(labels) == fast.part1(labels)
        game = {"cups": random.randint(9, 40), "moves": random.randint(0, 150)}
        ring = [*labels, *range(10, game["cups"] + 1)]
        for _ in range(game["moves"]):
            ring = move(ring)
        first, second, *_ = (ring * 2)[ring.index(1) + 1 :]
        assert part2(labels, **game) == fast.part2(labels, **game) == first * second


def test_destination_skips_held_cups_on_both_sides_of_the_wrap():
    after = link([2, 1, 6, 5, 3, 4])
    assert make_moves(after, 2, 1) == 3
    assert list(following(after, 1)) == [6, 5, 2, 3, 4]


def test_product_is_a_python_integer_which_cannot_overflow():
    assert type(solve(2020, 23, "123456789", cups=20, moves=5).part2) is int


@pytest.mark.parametrize("text", ["12345678", "123456788", "012345678", "1234567890"])
def test_bad_labels(text):
    with pytest.raises(InputError, match="once each"):
        solve(2020, 23, text)


@pytest.mark.parametrize("game", [{"cups": 8}, {"cups": 10**8}, {"moves": 10**9}])
def test_games_that_the_loop_cannot_play(game):
    with pytest.raises(InputError, match="a game"):
        solve(2020, 23, "123456789", part=2, **game)
