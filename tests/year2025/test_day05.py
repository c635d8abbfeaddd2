import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2025.day05 import parse, part1, part2
from tests.support.puzzles import sample_text


def assert_matches_a_set(text):
    ranges, stock = (section.split() for section in text.split("\n\n"))
    ends = [map(int, line.split("-")) for line in ranges]
    fresh = {n for first, last in ends for n in range(first, last + 1)}
    assert part1(parse(text)) == sum(int(item) in fresh for item in stock)
    assert part2(parse(text)) == len(fresh)
    assert solve(2025, 5, text).part1 == part1(parse(text))


@given(
    st.lists(st.tuples(st.integers(0, 25), st.integers(0, 8)), min_size=1),
    st.lists(st.integers(0, 35), min_size=1),
)
def test_matches_listing_the_ids(ranges, stock):
    lines = [f"{first}-{first + extra}" for first, extra in ranges]
    assert_matches_a_set("\n".join([*lines, "", *map(str, stock)]))


def test_sample_matches_listing_the_ids():
    assert_matches_a_set(sample_text(2025, 5))


def test_huge_range_is_exact():
    database = parse(f"1-{10**30}\n\n{10**30}\n{10**30 + 1}")
    assert (part1(database), part2(database)) == (1, 10**30)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1-4\n", "2 sections"),
        ("4-1\n\n2", "lower end first"),
        ("1-\n\n2", "line 1: expected a range"),
        ("1-4\n\n2-3", "line 3: expected an ID"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2025, 5, text)
