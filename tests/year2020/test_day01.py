from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2020.day01 import parse, part1, part2
from advent.year2020.day01.fast import pairs, triples


@given(st.lists(st.integers(0, 12), max_size=12).map(sorted), st.integers(0, 24))
def test_search_matches_trying_every_combination(entries, total):
    for size, search in (2, pairs), (3, triples):
        expected = {c for c in combinations(entries, size) if sum(c) == total}
        assert set(search(entries, total)) == expected


def test_an_entry_is_used_as_often_as_it_is_listed():
    assert part1(parse("1010\n2000\n20")) == 40_000
    assert part1(parse("1010\n1010")) == 1010**2
    assert part2(parse("1000\n20\n1000")) == 20_000_000
    with pytest.raises(InputError, match="no 3 entries"):
        part2(parse("1000\n20\n7"))
    with pytest.raises(InputError, match="found 0"):
        solve(2020, 1, "1000\n20\n7", part=2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("12\n3.5", "line 2: expected a whole number"),
        ("1\n2", "found 0"),
        ("1\n2019\n2\n2018", "found 2"),
        pytest.param("1\n" * 2001, "over 2,000 lines", id="too long"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 1, text, part=1)
