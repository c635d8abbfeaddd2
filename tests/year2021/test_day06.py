import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day06 import parse, part1
from advent.year2021.day06.inputs import MAX_DAYS


@given(st.lists(st.integers(0, 8), min_size=1, max_size=5), st.integers(0, 40))
def test_matches_a_list_of_fish(fish, days):
    census = parse(",".join(map(str, fish)))
    for _ in range(days):
        fish = [timer - 1 if timer else 6 for timer in fish] + [8] * fish.count(0)
    assert part1(census, days=days) == len(fish)


def test_longest_wait_can_be_printed():
    assert str(solve(2021, 6, "1", part=2, days=MAX_DAYS).part2).isdigit()


@pytest.mark.parametrize("days", [-1, MAX_DAYS + 1])
@pytest.mark.parametrize("part", [1, 2])
def test_days_out_of_range(days, part):
    with pytest.raises(
        InputError, match=r"days must be (from 0|a whole number, 0 or more)"
    ):
        solve(2021, 6, "1", part=part, days=days)


@pytest.mark.parametrize("text", ["1,9", "-1,2"])
def test_timer_out_of_range(text):
    with pytest.raises(InputError, match="timers from 0 to 8"):
        solve(2021, 6, text)
