from random import Random

import pytest

from advent import InputError, solve
from advent.toolkit.limits import limited
from advent.year2020.day22 import fast, part2


def deal(one, two):
    return "\n".join(map(str, ["Player 1:", *one, "", "Player 2:", *two]))


def test_shortcuts_match_playing_everything():
    random = Random(22)
    for _ in range(400):
        size = random.randint(2, 16)
        cards = tuple(random.sample(range(1, size + random.randint(1, 3)), size))
        cut = random.randint(1, size - 1)
        decks = cards[:cut], cards[cut:]
        assert fast.part2(decks) == part2(decks)


def test_outer_game_is_scored_at_its_first_repeat():
    decks = (4, 1), (2, 5, 3)
    assert part2(decks) == fast.part2(decks) == 4 * 2 + 1


def test_endless_plain_game_is_refused():
    with pytest.raises(InputError, match="no winner"):
        solve(2020, 22, deal([4, 1], [2, 5, 3]))


@pytest.mark.parametrize(
    ("one", "two", "rounds"),
    [
        pytest.param([3, 1, 6, 7], [2, 4, 8, 5], 12, id="the outer game takes only 9"),
        pytest.param(range(1, 200, 2), range(200, 0, -2), 10_000, id="enormous"),
    ],
)
def test_sub_games_draw_on_the_same_rounds(one, two, rounds, monkeypatch):
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(rounds, problem))
    with pytest.raises(InputError, match="too many rounds"):
        solve(2020, 22, deal(one, two), part=2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Player 1:\n1", "2 sections"),
        ("Player 1:\n1\n\nPlayer 2:", "player 2 needs"),
        ("Player 1:\n0\n\nPlayer 2:\n1", "1 to 255"),
        ("Player 1:\n256\n\nPlayer 2:\n1", "1 to 255"),
        ("Player 1:\n1\n\nPlayer 2:\n1", "tie"),
        ("Player 2:\n1\n\nPlayer 1:\n2", "line 1"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 22, text)
