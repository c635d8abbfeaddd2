import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve


@given(st.lists(st.lists(st.integers(0, 9), min_size=1), min_size=3))
def test_answers_match_taking_the_leader_three_times(elves):
    text = "\n\n".join("\n".join(map(str, snacks)) for snacks in elves)
    totals = [sum(snacks) for snacks in elves]
    leaders = [totals.pop(totals.index(max(totals))) for _ in range(3)]
    assert solve(2022, 1, text) == (leaders[0], sum(leaders))


def test_several_blank_lines_part_only_two_elves():
    assert solve(2022, 1, "1\n\n\n\n2\n \n3") == (3, 6)


def test_only_part_two_needs_three_elves():
    assert solve(2022, 1, "1\n2\n\n0", part=1).part1 == 3
    with pytest.raises(InputError, match="needs three elves"):
        solve(2022, 1, "1\n2\n\n0")


@pytest.mark.parametrize("text", ["1\n-2", "1\n2 3", "1\n2.5"])
def test_bad_number(text):
    with pytest.raises(InputError, match="line 2: expected a number"):
        solve(2022, 1, text)
