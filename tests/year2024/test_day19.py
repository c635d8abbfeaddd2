import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2024.day19 import fast, parse, part1, part2
from tests.support.puzzles import sample_text


def arrangements(design, towels):
    if not design:
        return 1
    fitting = (towel for towel in set(towels) if design.startswith(towel))
    return sum(arrangements(design[len(towel) :], towels) for towel in fitting)


@given(
    st.lists(st.text("wu", min_size=1, max_size=3), min_size=1),
    st.text("wu", min_size=1, max_size=9),
)
def test_counts_match_listing_every_arrangement(towels, design):
    text, count = ", ".join(towels) + "\n\n" + design, arrangements(design, towels)
    assert fast.parse(text) == [count]
    assert (part1(parse(text)), part2(parse(text))) == (count > 0, count)


def test_sample_matches_listing_every_arrangement():
    order = parse(sample_text(2024, 19))
    counts = [arrangements(design, order.towels) for design in order.designs]
    assert (part1(order), part2(order)) == (sum(map(bool, counts)), sum(counts))


def test_long_design_that_fails_at_its_last_stripe():
    text = "w, ww\n\n" + "w" * 999 + "u"
    assert part1(parse(text)) == solve(2024, 19, text).part1 == 0


def test_towels_may_take_several_lines():
    assert solve(2024, 19, "w, u\nwu\n\nwu") == (1, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("w, u", "2 sections"),
        ("w, , u\n\nwu", "line 1"),
        ("w, u\n\nwx", "line 3"),
        ("w\n\n" + "w" * 1001, "1,000 stripes"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 19, text)
