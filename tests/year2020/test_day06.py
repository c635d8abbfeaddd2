from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2020.day06 import parse, part1, part2

people = st.lists(st.sampled_from("abcz"), min_size=1, unique=True).map("".join)


@given(st.lists(st.lists(people, min_size=1, max_size=4), min_size=1, max_size=3))
def test_sets_match_a_tally_of_letters(groups):
    model = parse("\n\n".join(map("\n".join, groups)) + "\n")
    unanimous = [n == len(g) for g in groups for n in Counter("".join(g)).values()]
    assert (part1(model), part2(model)) == (len(unanimous), sum(unanimous))


def test_empty_intersection_stays_empty():
    assert part2(parse("a\nb\nb")) == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [("ab\na1", "line 2: expected letters"), ("banana", "at most once")],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 6, text)
