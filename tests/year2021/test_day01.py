import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day01 import count_rises, parse, part1


@given(st.lists(st.integers(0, 9)), st.integers(1, 5))
def test_matches_adding_up_every_window(depths, window):
    sums = [sum(depths[i : i + window]) for i in range(len(depths) - window + 1)]
    rises = [i for i in range(1, len(sums)) if sums[i] > sums[i - 1]]
    assert count_rises(depths, window) == part1(sums) == len(rises)


def test_depths_are_compared_as_numbers():
    assert part1(parse("999\n1000")) == 1


@pytest.mark.parametrize("text", ["1\n\n2", "1\n2 3", "1\n-2"])
def test_bad_input(text):
    with pytest.raises(InputError, match="line 2: expected a depth"):
        solve(2021, 1, text)


def test_lone_number_is_another_days_input():
    with pytest.raises(InputError, match="only one depth"):
        solve(2021, 1, "140")
