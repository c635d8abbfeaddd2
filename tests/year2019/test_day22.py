from math import gcd

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2019.day22 import Shuffle, parse, part1, part2, repeat
from advent.year2019.day22.working import show_part1
from tests.support.puzzles import sample_text


def deal_out(cards, lines):
    for line in lines:
        last_word = line.split()[-1]
        if last_word == "stack":
            cards = cards[::-1]
        elif line.startswith("cut"):
            cut = int(last_word) % len(cards)
            cards = cards[cut:] + cards[:cut]
        else:
            table, slot = [None] * len(cards), 0
            for card in cards:
                table[slot] = card
                slot = (slot + int(last_word)) % len(cards)
            cards = table
    return cards


@st.composite
def decks_and_lines(draw):
    deck = draw(st.integers(1, 30))
    increments = [n for n in range(1, 70) if gcd(n, deck) == 1]
    line = st.one_of(
        st.just("deal into new stack"),
        st.integers(-70, 70).map("cut {}".format),
        st.sampled_from(increments).map("deal with increment {}".format),
    )
    return deck, draw(st.lists(line, min_size=1, max_size=6))


@given(decks_and_lines(), st.integers(0, 12))
def test_algebra_matches_a_dealt_out_list(deck_and_lines, times):
    deck, lines = deck_and_lines
    techniques, cards = parse("\n".join(lines)), list(range(deck))
    once = deal_out(cards, lines)
    assert [once[part1(techniques, deck=deck, card=card)] for card in cards] == cards
    found = [part2(techniques, deck=deck, times=times, position=p) for p in cards]
    assert found == deal_out(cards, lines * times)


@given(*[st.integers(2, 10**15)] * 4)
def test_squaring_matches_the_geometric_series_on_huge_decks(deck, a, c, times):
    # This modulus keeps enough of the power for the division to be exact.
    power = pow(a, times, deck * (a - 1))
    series = (power - 1) // (a - 1)
    expected = Shuffle(power % deck, c * series % deck, deck)
    assert repeat(Shuffle(a % deck, c % deck, deck), times) == expected


def test_sample_matches_a_dealt_out_list():
    text = sample_text(2019, 22)
    cards = deal_out(list(range(10_007)), text.splitlines())
    assert part1(parse(text)) == cards.index(2019)


def test_shuffle_made_only_of_cuts():
    expected = (2020 + 5 * 101_741_582_076_661) % 119_315_717_514_047
    assert part2(parse("cut 7\ncut -2")) == expected


@pytest.mark.parametrize("increment", [0, 4, 5])
def test_increment_that_shares_a_factor_with_the_deck(increment):
    with pytest.raises(InputError, match=r"line 2: .* shares a factor"):
        solve(2019, 22, f"cut 1\ndeal with increment {increment}", deck=10, card=0)


@pytest.mark.parametrize(
    ("part", "deck", "message"),
    [
        (1, 2019, "no card at 2019"),
        (2, 2020, "no card at 2020"),
        (1, 0, "at least one card"),
    ],
)
def test_deck_that_is_too_small(part, deck, message):
    with pytest.raises(InputError, match=message):
        solve(2019, 22, "cut 1", part=part, deck=deck)


def test_result_line_of_an_example_is_ignored():
    text = "cut 2\nResult: 2 3 4 0 1\n"
    assert solve(2019, 22, text, part=1, deck=5, card=1).part1 == 4


def test_working_shows_the_whole_of_a_small_deck():
    *_, last = show_part1(parse("cut 2\ndeal with increment 2"), deck=5, card=1)
    assert last.values == {"position of card 1": 3, "deck": "2 0 3 1 4"}
