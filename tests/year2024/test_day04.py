from random import Random

import pytest

from advent import InputError, solve
from advent.year2024.day04 import fast, parse, part1, part2


@pytest.mark.parametrize("width", range(1, 9))
def test_slices_match_walking_the_grid(width):
    random = Random(width)
    for height in [*range(1, 9), 150]:
        rows = ["".join(random.choices("XMAS", k=width)) for _ in range(height)]
        grid, search = parse("\n".join(rows)), fast.parse("\n".join(rows))
        assert (fast.part1(search), fast.part2(search)) == (part1(grid), part2(grid))


def test_words_do_not_wrap():
    assert solve(2024, 4, "..XM\nAS..").part1 == part1(parse("..XM\nAS..")) == 0


@pytest.mark.parametrize("text", ["XMAS\nXMA", "XMAS\nXMAZ"])
def test_bad_input(text):
    with pytest.raises(InputError, match="line 2"):
        solve(2024, 4, text)
