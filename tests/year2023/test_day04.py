import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2023.day04 import part1, part2


def work_through_pile(matches):
    pile, total = list(range(len(matches))), 0
    while pile:
        card = pile.pop()
        pile += range(card + 1, card + 1 + matches[card])
        total += 1
    return total


@given(st.lists(st.integers(0, 4), min_size=1, max_size=9))
def test_counts_match_a_pile_of_cards(wishes):
    matches = [min(wish, len(wishes) - card) for card, wish in enumerate(wishes, 1)]
    assert part2(matches) == work_through_pile(matches)


def test_points_double_from_one():
    assert [part1([count]) for count in range(5)] == [0, 1, 2, 4, 8]


def test_prize_past_the_end_spoils_only_part_two():
    text = "Card   1:  4 17 | 17  4"
    assert solve(2023, 4, text, part=1).part1 == 2
    with pytest.raises(InputError, match="card 1 wins cards past the last"):
        solve(2023, 4, text)


def test_too_many_cards():
    with pytest.raises(InputError, match="more than 10,000"):
        solve(2023, 4, "\n".join(f"Card {n}: 1 | 2" for n in range(1, 10_002)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Card 1: 1 | 2\nCard 3: 1 | 2", "line 2: expected a card like 'Card 2"),
        ("Card 1: 1 2", "expected a card"),
        ("Card 1: 1 | 1 1", "no number twice"),
        ("Card 1: 1 01 | 2", "no number twice"),
        ("Card 1: 1 1 | 1", "no number twice"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 4, text)
