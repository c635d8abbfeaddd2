from itertools import accumulate, combinations, pairwise, product

import pytest

from advent import InputError, solve
from advent.year2024.day02 import part1, part2


def is_safe(levels):
    steps = {b - a for a, b in pairwise(levels)}
    return steps <= {1, 2, 3} or steps <= {-1, -2, -3}


@pytest.mark.parametrize("length", [1, 2, 3, 4])
def test_every_short_report_matches_trying_every_removal(length):
    for steps in product(range(-4, 5), repeat=length):
        levels = list(accumulate(steps, initial=20))
        assert part1([levels]) == is_safe(levels)
        assert part2([levels]) == any(map(is_safe, combinations(levels, length)))


def test_long_report_with_a_late_fault():
    assert solve(2024, 2, " ".join(map(str, [*range(98), 5, 98]))) == (0, 1)


@pytest.mark.parametrize("line", ["7", "1,2,3", "1 2 x", "1 " * 101])
def test_bad_line(line):
    with pytest.raises(InputError, match="line 2: expected two or more levels"):
        solve(2024, 2, "1 2 3\n" + line)
