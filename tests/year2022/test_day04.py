from itertools import combinations_with_replacement, product

import pytest

from advent import InputError, solve
from advent.year2022.day04 import parse, part1, part2


def test_every_arrangement_of_ends_matches_sets_of_sections():
    ranges = list(combinations_with_replacement(range(8, 13), 2))
    for (a, b), (c, d) in product(ranges, ranges):
        left, right = set(range(a, b + 1)), set(range(c, d + 1))
        pairs = parse(f"{a}-{b},{c}-{d}")
        assert part1(pairs) == (left <= right or right <= left)
        assert part2(pairs) == bool(left & right)


def test_length_of_a_range_costs_nothing():
    assert solve(2022, 4, f"1-{10**30},5-{10**40}") == (0, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5-3,1-2", "lower end first"),
        ("1-2,3-4\n1-2,5-3", "line 2: .* lower end first"),
        ("1-2,3-", "two ranges"),
        ("1-2,3-4,5-6", "two ranges"),
    ],
)
def test_bad_pair(text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 4, text)
