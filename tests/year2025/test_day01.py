import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2025.day01 import fast, parse, part1, part2
from advent.year2025.day01.working import show_part2
from tests.support.puzzles import sample_text


@given(st.lists(st.integers(-250, 250) | st.sampled_from([-100, -50, 0, 50, 100])))
@example(parse(sample_text(2025, 1)))
@example([-50, -100, 0, -1, 1, 100])
def test_matches_clicking(turns):
    assert part1(turns) == sum(x % 100 == 0 for x in fast.positions(turns))
    assert fast.part2(turns) == part2(turns)
    assert sum(step.values["zeros"] for step in show_part2(turns)) == part2(turns)


def test_huge_turn_is_not_walked():
    assert solve(2025, 1, f"L{10**30}").part2 == 10**28


@pytest.mark.parametrize("line", ["L", "U5", "R-5", "R2, L3", "17"])
def test_bad_turn(line):
    with pytest.raises(InputError, match="line 2: expected a turn"):
        solve(2025, 1, f"R1\n{line}")
