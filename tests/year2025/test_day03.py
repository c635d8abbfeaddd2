from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2025.day03 import best_pair, joltage, parse, part1, part2
from tests.support.puzzles import sample_text


def try_every_choice(bank, count):
    return int("".join(max(combinations(bank, count))))


@given(st.text("12789", min_size=6, max_size=12), st.integers(1, 6))
def test_greedy_matches_trying_every_choice(bank, count):
    assert joltage(bank, count) == try_every_choice(bank, count)
    assert best_pair(bank) == try_every_choice(bank, 2)


def test_sample_matches_trying_every_choice():
    banks = parse(sample_text(2025, 3))
    assert part1(banks) == sum(try_every_choice(bank, 2) for bank in banks)
    assert part2(banks) == sum(try_every_choice(bank, 12) for bank in banks)


def test_bank_of_over_a_hundred_digits():
    assert solve(2025, 3, "1" * 500 + "9").part1 == 19


def test_short_bank_stops_only_part_two():
    assert solve(2025, 3, "2345", part=1).part1 == 45
    with pytest.raises(InputError, match="fewer than 12"):
        solve(2025, 3, "2345")


def test_one_digit_is_too_few_for_part_one():
    with pytest.raises(InputError, match="fewer than 2 "):
        solve(2025, 3, "12\n7", part=1)


@pytest.mark.parametrize("text", ["120", "12 3", "12\n\n34"])
def test_bad_bank(text):
    with pytest.raises(InputError, match="digits 1 to 9"):
        solve(2025, 3, text)
