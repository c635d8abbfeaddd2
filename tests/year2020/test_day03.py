import random

import pytest

from advent import InputError, solve
from advent.year2020.day03 import SLOPES, count_trees, parse


def slide_over_copies(rows, right, down):
    wide = [row * (right * len(rows)) for row in rows]
    x, y, trees = right, down, 0
    while y < len(wide):
        trees += wide[y][x] == "#"
        x, y = x + right, y + down
    return trees


def test_wrapping_matches_sliding_over_copies():
    rng = random.Random(3)
    for _ in range(100):
        width, height = rng.randint(1, 9), rng.randint(0, 12)
        rows = ["." * width]
        rows += ["".join(rng.choices(".#", k=width)) for _ in range(height)]
        for slope in SLOPES:
            assert count_trees(rows, *slope) == slide_over_copies(rows, *slope)


def test_steep_slope_counts_steps_and_not_rows():
    assert count_trees(parse("...\n...\n.#."), 1, 2) == 1
    assert count_trees(parse("...\n###\n#.#"), 1, 2) == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [("..#\n.#", "as long as"), ("..\n.O", "made of"), ("#.\n..", "open square")],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 3, text)
