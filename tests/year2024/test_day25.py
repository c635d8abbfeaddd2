from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2024.day25 import parse, part1
from tests.support.puzzles import sample_text


def draw(heights, is_lock):
    rows = ["".join(".#"[height >= y] for height in heights) for y in range(7)]
    return "\n".join(rows if is_lock else rows[::-1])


def overlay_every_pair(text):
    drawings = text.split("\n\n")
    locks, keys = ([d for d in drawings if d[0] == top] for top in "#.")
    return sum(("#", "#") not in zip(*p, strict=False) for p in product(locks, keys))


schematics = st.builds(draw, st.tuples(*[st.integers(0, 5)] * 5), st.booleans())


@given(st.lists(schematics, min_size=1, max_size=8).map("\n\n".join))
def test_matches_overlaying_the_drawings(text):
    assert part1(parse(text)) == solve(2024, 25, text).part1 == overlay_every_pair(text)


def test_sample_matches_overlaying_the_drawings():
    text = sample_text(2024, 25)
    assert part1(parse(text)) == solve(2024, 25, text).part1 == overlay_every_pair(text)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("##### .....", "7 rows"),
        ("##### " * 7, "7 rows"),
        ("##### ..... #.... ..... ..... ..... .....", "unbroken"),
    ],
)
def test_bad_input(rows, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 25, rows.replace(" ", "\n"))
