import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day08 import fast, part1, part2

forests = st.integers(1, 7).flatmap(
    lambda width: st.lists(
        st.lists(st.integers(0, 4), min_size=width, max_size=width),
        min_size=1,
        max_size=7,
    )
)


@given(forests)
def test_sweeps_match_looking_out_from_every_tree(rows):
    assert (fast.part1(rows), fast.part2(rows)) == (part1(rows), part2(rows))


@pytest.mark.parametrize("text", ["123\n12", "12\n1x"])
def test_bad_input(text):
    with pytest.raises(InputError, match="line 2"):
        solve(2022, 8, text)
