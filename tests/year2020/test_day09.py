from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2020.day09 import find_run, is_pair_sum, part1, part2

small = st.integers(-4, 9)


@given(small, st.lists(small))
def test_pair_sum_matches_trying_every_pair(target, window):
    expected = any(a != b and a + b == target for a, b in combinations(window, 2))
    assert is_pair_sum(target, set(window)) == expected


@given(st.lists(st.integers(1, 9), max_size=12), st.integers(1, 20))
def test_runs_match_adding_up_every_slice(numbers, target):
    slices = (numbers[i:j] for i, j in combinations(range(len(numbers) + 1), 2))
    expected = [run for run in slices if len(run) > 1 and sum(run) == target]
    if expected:
        assert find_run(numbers, target) == expected[0]
    else:
        with pytest.raises(InputError, match="no run"):
            find_run(numbers, target)


def test_equal_values_are_no_pair_even_in_two_places():
    assert part1([5, 5, 10], preamble=2) == 10


def test_run_may_follow_the_invalid_number():
    assert part2([1, 2, 20, 8, 12], preamble=2) == 20


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 2 3,", "line 3: expected a whole number"),
        ("1 2 3 5", "no number after the first 2"),
        ("1 2 9", "no run"),
        ("1 2 9 4 5 4", "more than one run"),
        ("1 2 9 -4 13", "positive numbers, found -4"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 9, text.replace(" ", "\n"), preamble=2)
