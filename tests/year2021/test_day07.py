import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day07 import fast, parse, part1, part2


@given(st.lists(st.integers(-5, 25), min_size=2, max_size=12))
def test_matches_trying_every_target(positions):
    trips = [[abs(p - target) for p in positions] for target in range(-7, 28)]
    crabs = parse(",".join(map(str, positions)))
    assert part1(crabs) == fast.part1(crabs) == min(map(sum, trips))
    least = min(sum(sum(range(d + 1)) for d in t) for t in trips)
    assert part2(crabs) == fast.part2(crabs) == least


@pytest.mark.parametrize(("text", "fuel"), [("0,0,0,0,3", 6), ("0,3,3,3,3", 6)])
def test_best_target_may_be_the_further_neighbour_of_the_mean(text, fuel):
    assert solve(2021, 7, text).part2 == fuel


def test_positions_too_large_for_a_float():
    assert solve(2021, 7, f"{10**30 + 1},{10**30 + 5}").part2 == 6


@pytest.mark.parametrize("text", ["1,,2", "1,2\n3,4", "1.5"])
def test_bad_input(text):
    with pytest.raises(InputError, match="expected"):
        solve(2021, 7, text)


def test_lone_number_is_another_days_input():
    with pytest.raises(InputError, match="only one crab"):
        solve(2021, 7, "140")
