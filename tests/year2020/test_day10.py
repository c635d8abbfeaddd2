from itertools import accumulate, combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2020.day10 import parse, part1, part2
from advent.year2020.day10.inputs import MAX_ADAPTERS


def lines(ratings):
    return "\n".join(map(str, ratings))


@given(st.lists(st.integers(1, 3), min_size=1, max_size=9))
def test_parts_match_the_steps_and_trying_every_subset(steps):
    ratings = list(accumulate(steps))
    expected = sum(
        all(b - a <= 3 for a, b in pairwise([0, *kept, ratings[-1] + 3]))
        for size in range(len(ratings) + 1)
        for kept in combinations(ratings, size)
    )
    chain = parse(lines(reversed(ratings)))
    assert part1(chain) == steps.count(1) * (steps.count(3) + 1)
    assert part2(chain) == expected


def test_largest_answer_can_be_printed():
    assert len(str(part2(parse(lines(range(1, MAX_ADAPTERS + 1)))))) < 4300


@pytest.mark.parametrize(
    ("ratings", "message"),
    [
        ([1, -2], "line 2: expected a rating"),
        ([4, 5], "from 0 to 4"),
        ([1, 2, 2], "from 2 to 2"),
        (range(1, MAX_ADAPTERS + 2), "over 10,000"),
    ],
)
def test_bad_input(ratings, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 10, lines(ratings))
