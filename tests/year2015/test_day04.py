import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2015.day04 import hash_of, mine, parse, part1, part2
from advent.year2015.day04.fast import mine_in_batches
from tests.support.puzzles import sample_text


@settings(max_examples=25, deadline=None)
@given(st.text("abcxyz", min_size=3, max_size=8), st.integers(0, 3))
def test_batches_match_hashlib(key, zeros):
    assert mine_in_batches(key, zeros) == mine(key, zeros)


def test_both_methods_agree_on_the_sample_with_the_real_zeros():
    key = parse(sample_text(2015, 4))
    assert solve(2015, 4, key) == (part1(key), part2(key))


def test_zero_is_not_an_answer():
    assert hash_of("dkkhk", 0).startswith("00000")
    assert solve(2015, 4, "dkkhk", part=1).part1 == part1("dkkhk") > 0


def test_one_number_can_answer_both_parts():
    key = "bstpcqkj"
    assert solve(2015, 4, key) == (part1(key), part2(key)) == (6561, 6561)


@pytest.mark.parametrize("part", [1, 2])
def test_too_many_zeros(part):
    with pytest.raises(InputError, match="zeros must be at most 7"):
        solve(2015, 4, "elf", part=part, zeros=8)


@pytest.mark.parametrize("text", ["ab", "abcdefghi", "Abcdefgh", "1234", "abc\nabc"])
def test_bad_input(text):
    with pytest.raises(InputError, match="expected"):
        solve(2015, 4, text)
