from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.toolkit.grid import find_points
from advent.year2023.day11 import parse, part1, part2


def expand_and_measure(rows, factor):
    for _ in range(2):
        rows = [row for row in rows for _ in range(1 if "#" in row else factor)]
        rows = list(zip(*rows, strict=True))
    pairs = combinations(find_points(rows, "#"), 2)
    return sum(abs(x - u) + abs(y - v) for (x, y), (u, v) in pairs)


@given(
    st.lists(st.text(".#", min_size=6, max_size=6), min_size=1, max_size=7),
    st.integers(1, 5),
)
def test_matches_expanding_the_picture(rows, factor):
    text = "\n".join(rows)
    expected = expand_and_measure(rows, 2), expand_and_measure(rows, factor)
    assert (part1(parse(text)), part2(parse(text), factor=factor)) == expected
    assert solve(2023, 11, text, factor=factor) == expected


def test_ragged_picture_is_refused():
    with pytest.raises(InputError, match="line 2"):
        solve(2023, 11, "#..\n.#")
