import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2025.day02 import parse, part1, part2
from advent.year2025.day02.working import show_part1
from tests.support.puzzles import sample_text


def check_every_id(text):
    return part1(parse(text)), part2(parse(text))


@st.composite
def ranges_near_repeats(draw):
    centre = int(str(draw(st.integers(1, 999))) * draw(st.integers(1, 12)))
    margins = st.integers(0, 120)
    return f"{max(0, centre - draw(margins))}-{centre + draw(margins)}"


@given(st.lists(ranges_near_repeats(), min_size=1, max_size=3).map(",".join))
def test_matches_checking_every_id(text):
    assert solve(2025, 2, text) == check_every_id(text)


@pytest.mark.parametrize("text", [sample_text(2025, 2), "0-12000", "10-50,30-70"])
def test_chosen_ranges_match_checking_every_id(text):
    assert solve(2025, 2, text) == check_every_id(text)


def test_eight_digits_match_listing_the_repeats():
    blocks = map(str, range(1, 10_000))
    ids = {int(b * n) for b in blocks for n in range(2, 8 // len(b) + 1)}
    assert solve(2025, 2, "1-99999999").part2 == sum(ids)


def test_range_too_long_for_len():
    low, high = 10**29, 10**30 - 1
    blocks = (low + high) * (high - low + 1) // 2
    assert solve(2025, 2, f"{10**59}-{10**60}").part1 == blocks * (10**30 + 1)


def test_working_refuses_ranges_too_wide_to_list():
    with pytest.raises(InputError, match="25,000,000 IDs"):
        list(show_part1(parse(f"1-{10**30}")))


def test_wrapped_list():
    assert solve(2025, 2, "1-5,\n20-30") == (22, 22)


@pytest.mark.parametrize("text", ["9-3", "1-5,", "1-5,7", "1-2,3-4\n5-6,7-8"])
def test_bad_input(text):
    with pytest.raises(InputError, match=r"expected .*range"):
        solve(2025, 2, text)
