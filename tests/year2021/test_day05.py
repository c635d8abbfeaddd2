from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2021.day05 import Vent, fast, part1, part2

places, signs = st.integers(0, 6), st.integers(-1, 1)


@given(st.lists(st.tuples(places, places, signs, signs, places), max_size=12))
def test_matches_walking_every_line(walks):
    vents, straight, every = [], Counter(), Counter()
    for x, y, dx, dy, steps in walks:
        points = [(x + dx * step, y + dy * step) for step in range(steps + 1)]
        points = [point for point in dict.fromkeys(points) if min(point) >= 0]
        vents.append(Vent(*points[0], *points[-1]))
        every.update(points)
        if not dx * dy or len(points) == 1:
            straight.update(points)
    assert (
        part1(vents)
        == fast.part1(vents)
        == sum(count > 1 for count in straight.values())
    )
    assert (
        part2(vents) == fast.part2(vents) == sum(count > 1 for count in every.values())
    )


def test_counts_do_not_wrap_at_a_byte():
    assert solve(2021, 5, "0,0 -> 2,0\n" * 256) == (3, 3)


def test_other_slopes_are_refused_by_part_two_only():
    text = "0,0 -> 4,2\n0,0 -> 0,1\n0,1 -> 1,1"
    assert solve(2021, 5, text, part=1).part1 == 1
    with pytest.raises(InputError, match="not at 45 degrees"):
        solve(2021, 5, text, part=2)


@pytest.mark.parametrize(
    ("text", "message"),
    [("1,2 -> 3", "expected a line"), ("0,0 -> 0,10001", "at most 10000")],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 5, text)
