import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day06 import marker_end, part1


@given(st.text("abcdef", max_size=30), st.integers(1, 6))
def test_windows_match_tracking_the_run_of_distinct_letters(prefix, size):
    stream, run, read = prefix + "abcdef", "", 0
    while len(run) < size:
        run = run.split(stream[read])[-1] + stream[read]
        read += 1
    assert marker_end(stream, size) == read


def test_marker_at_either_end():
    assert (part1("abcdaaa"), part1("aaaabcd")) == (4, 7)


def test_missing_marker_spoils_only_its_own_part():
    stream = "abcdefghijklm" * 3
    assert solve(2022, 6, stream, part=1).part1 == 4
    with pytest.raises(InputError, match="14 different letters"):
        solve(2022, 6, stream)


@pytest.mark.parametrize("text", ["1234", "abCD", "abcd\nefgh", "ab cd"])
def test_bad_input(text):
    with pytest.raises(InputError, match="expected"):
        solve(2022, 6, text)
