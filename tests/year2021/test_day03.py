import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day03 import part1, rating

numbers = st.text("01", min_size=5, max_size=5)


def rating_by_prefix(report, choose):
    """Grow the answer a bit at a time, counting the numbers that begin that way."""
    prefix = ""
    for _ in report[0]:
        options = [(sum(n.startswith(prefix + b) for n in report), b) for b in "01"]
        prefix += choose(option for option in options if option[0])[1]
    return int(prefix, 2)


@given(st.lists(numbers, min_size=1, max_size=20))
def test_ratings_match_counting_prefixes(report):
    assert rating(report, majority=True) == rating_by_prefix(report, max)
    assert rating(report, majority=False) == rating_by_prefix(report, min)


@given(st.lists(numbers, min_size=7, max_size=7))
def test_rates_match_the_middle_of_each_sorted_column(report):
    gamma = "".join(sorted(column)[3] for column in zip(*report, strict=True))
    epsilon = gamma.translate(str.maketrans("01", "10"))
    assert part1(report) == int(gamma, 2) * int(epsilon, 2)


def test_tied_column_is_refused_by_part_one_only():
    with pytest.raises(InputError, match="column 2 is tied"):
        solve(2021, 3, "101\n110", part=1)
    assert solve(2021, 3, "101\n110", part=2).part2 == 6 * 5


@pytest.mark.parametrize(
    ("text", "message"),
    [("10\n12", "line 2"), ("10\n1", "as long as"), ("1" * 1001, "at most 1000 bits")],
    ids=["symbol", "ragged", "wide"],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 3, text)
