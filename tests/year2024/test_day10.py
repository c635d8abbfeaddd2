from random import Random

import pytest

from advent import InputError, solve
from advent.year2024.day10 import parse, part1, part2


def trail_ends(heights, place):
    if heights[place] == 9:
        return [place]
    steps = (place + step for step in (1, -1, 1j, -1j))
    uphill = [step for step in steps if heights.get(step) == heights[place] + 1]
    return [end for step in uphill for end in trail_ends(heights, step)]


def test_climbing_matches_walking_every_trail():
    random, total = Random(10), 0
    for _ in range(40):
        heights = {
            complex(x, y): (x + y if random.random() < 0.8 else random.randrange(10))
            % 10
            for x in range(12)
            for y in range(9)
        }
        rows = (
            "".join(str(heights[complex(x, y)]) for x in range(12)) for y in range(9)
        )
        area = parse("\n".join(rows))
        ends = [trail_ends(heights, place) for place in heights if heights[place] == 0]
        assert part1(area) == sum(len(set(some)) for some in ends)
        assert part2(area) == sum(map(len, ends))
        total += part1(area)
    assert total > 100


def test_dots_block_a_trail():
    assert part1(parse("9876543210123.56789")) == 1


@pytest.mark.parametrize("text", ["012\n34", "012\n3x5"])
def test_bad_input(text):
    with pytest.raises(InputError, match="line 2"):
        solve(2024, 10, text)
