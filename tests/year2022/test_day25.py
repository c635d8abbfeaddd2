from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day25 import from_snafu, parse, part1, to_snafu


def test_numerals_count_upwards_like_an_odometer():
    numerals = ["".join(d).lstrip("0") or "0" for d in product("=-012", repeat=4)]
    assert [to_snafu(value) for value in range(-312, 313)] == numerals
    assert list(map(from_snafu, numerals)) == list(range(-312, 313))


@given(st.integers(-(10**40), 10**40))
def test_round_trip(value):
    assert from_snafu(to_snafu(value)) == value


def test_sum_of_zero():
    assert part1(parse("1=\n-2")) == "0"


@pytest.mark.parametrize("text", ["13", "01", "1 2", "1\n\n2", "1" * 101])
def test_bad_input(text):
    with pytest.raises(InputError, match="SNAFU"):
        solve(2022, 25, text)
