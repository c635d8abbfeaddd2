from random import Random

import pytest

from advent import InputError, solve
from advent.year2020.day17 import neighbours, parse, part1, part2


def test_both_methods_agree_on_rectangles():
    random = Random(17)
    for _ in range(20):
        width, height = random.randint(1, 5), random.randint(1, 5)
        text = "\n".join("".join(random.choices("#.", k=width)) for _ in range(height))
        assert part1(parse(text)) == solve(2020, 17, text, part=1).part1
        assert part2(parse(text), cycles=2) == solve(2020, 17, text, cycles=2).part2


def test_a_cube_is_not_its_own_neighbour():
    assert [len(neighbours((0,) * n)) for n in (3, 4)] == [26, 80]


def test_slice_may_be_all_inactive():
    assert solve(2020, 17, "..\n..") == (0, 0)


@pytest.mark.parametrize("part", [1, 2])
def test_space_is_limited(part):
    with pytest.raises(InputError, match="would grow"):
        solve(2020, 17, "###", part=part, cycles=10**9)


@pytest.mark.parametrize("text", ["#.\n#", "#L\n.."])
def test_bad_input(text):
    with pytest.raises(InputError, match="expected a row"):
        solve(2020, 17, text)
