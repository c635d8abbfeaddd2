from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2023.day02 import parse, part1, part2

COLOURS = ("red", "green", "blue")
handful = st.dictionaries(st.sampled_from(COLOURS), st.integers(1, 4), min_size=1)


@given(st.lists(handful, min_size=1, max_size=4))
def test_peaks_match_trying_every_bag(handfuls):
    record = "; ".join(", ".join(f"{n} {c}" for c, n in h.items()) for h in handfuls)
    games = parse(f"Game 7: {record}")
    possible = [
        bag
        for bag in product(range(5), repeat=3)
        if all(n <= bag[COLOURS.index(c)] for h in handfuls for c, n in h.items())
    ]
    assert part1(games, red=2, green=3, blue=4) == 7 * ((2, 3, 4) in possible)
    assert part2(games) == prod(min(possible, key=sum))


def test_whole_bag_may_be_drawn_but_no_more():
    text = "Game 1: 12 red, 13 green, 14 blue\nGame 2: 13 red\nGame 4: 15 blue"
    assert part1(parse(text)) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Game 1: 2 pink", "expected a game"),
        ("Game 1: 2 red;", "expected a game"),
        ("Game 1: 2 red, 3 red", "at most once"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 2, text)
