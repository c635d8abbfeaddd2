from collections import Counter
from random import Random

import pytest

from advent import InputError, solve
from advent.year2020.day24 import part2

# Other coordinates than the solution's: x counts half tiles, and y counts rows.
HALF_STEPS = {"e": 2, "w": -2, "ne": 1 + 1j, "nw": -1 + 1j, "se": 1 - 1j, "sw": -1 - 1j}


def count_black(routes, days):
    flips = Counter(sum(HALF_STEPS[step] for step in route) for route in routes)
    black = {tile for tile, count in flips.items() if count % 2}
    for _ in range(days):
        near = Counter(tile + step for tile in black for step in HALF_STEPS.values())
        fading = {tile for tile in black if near[tile] == 0 or near[tile] > 2}
        rising = {tile for tile in near if tile not in black and near[tile] == 2}
        black = black - fading | rising
    return len(black)


def test_both_methods_match_a_set_in_other_coordinates():
    random = Random(24)
    for _ in range(60):
        lengths = random.choices(range(1, 7), k=random.randint(1, 20))
        routes = [random.choices(list(HALF_STEPS), k=length) for length in lengths]
        text, days = "\n".join(map("".join, routes)), random.randint(0, 8)
        expected = count_black(routes, 0), count_black(routes, days)
        assert solve(2020, 24, text, days=days) == expected
        assert part2(routes, days=days) == expected[1]


def test_floor_may_be_all_white():
    assert solve(2020, 24, "e\nnese") == (0, 0)


def test_pattern_far_from_the_origin_needs_no_larger_array():
    far = "e" * 10_000
    assert solve(2020, 24, f"{far}\n{far}e", days=1).part2 == 4


def test_only_part_two_refuses_tiles_that_are_far_apart():
    text = "e" * 10_000 + "\nw"
    assert solve(2020, 24, text, part=1).part1 == 2
    with pytest.raises(InputError, match="too much work"):
        solve(2020, 24, text)


@pytest.mark.parametrize("days", [900, 2000])
def test_too_many_days(days):
    with pytest.raises(InputError, match="too much work"):
        solve(2020, 24, "e\nw", days=days)


@pytest.mark.parametrize("text", ["en", "nse", "e,w", "e\n\nw", "NE"])
def test_bad_route(text):
    with pytest.raises(InputError, match="expected a run of the steps"):
        solve(2020, 24, text)
