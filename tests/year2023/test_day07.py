from collections import Counter
from itertools import combinations_with_replacement, pairwise, product
from random import Random

import pytest

from advent import InputError, solve
from advent.year2023.day07 import joker_strength, parse, part1, part2, shape, strength
from advent.year2023.day07.inputs import generate


def score_by_pairs(text, order, substitutes):
    """Rank the types by how many ordered pairs of cards in the hand are equal."""

    def key(line):
        hands = [line[:5].replace("J", card) for card in substitutes]
        pairs = max(sum(n * n for n in Counter(hand).values()) for hand in hands)
        return pairs, line[:5].translate(str.maketrans(order, "abcdefghijklm"))

    lines = sorted(text.splitlines(), key=key)
    return sum(rank * int(line[6:]) for rank, line in enumerate(lines, 1))


def test_winnings_match_counting_equal_pairs():
    text = generate(Random(7), 0.5)
    assert solve(2023, 7, text) == (
        score_by_pairs(text, "23456789TJQKA", "J"),
        score_by_pairs(text, "J23456789TQKA", "23456789TQKA"),
    )


def test_types_outrank_cards():
    hands = ["AKQJ9", "KKQJ9", "QQJJ9", "TTT98", "77766", "55554", "22222"]
    assert all(strength(a) < strength(b) for a, b in pairwise(hands))


def test_jokers_match_trying_every_replacement():
    for cards in combinations_with_replacement("J2345", 5):
        choices = ["23456" if card == "J" else card for card in cards]
        best = max(shape("".join(hand)) for hand in product(*choices))
        assert joker_strength("".join(cards))[0] == best


def test_j_falls_from_above_ten_to_below_two():
    plays = parse("JJJJJ 1\nTTTTT 10\n22222 100")
    assert (part1(plays), part2(plays)) == (123, 231)


def test_repeated_hand_takes_a_rank_each_time():
    assert part1(parse("23456 5\n23456 5")) == 15


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2345 1", "expected a line"),
        ("12345 1", "expected a line"),
        ("23456", "expected a line"),
        ("23456 1\n23456 2", "line 2: expected the same bid"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 7, text)
