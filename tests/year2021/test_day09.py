from collections import Counter
from math import prod
from random import Random

import pytest

from advent import InputError, solve
from advent.year2021.day09 import parse, part1, part2
from tests.support.puzzles import sample_text


def drain(text):
    """Let smoke run downhill from every location, and see where it can end up."""
    heights = parse(text)

    def around(x, y):
        return [p for p in heights if abs(p[0] - x) + abs(p[1] - y) == 1]

    def ends(point):
        lower = [p for p in around(*point) if heights[p] < heights[point]]
        return frozenset().union(*map(ends, lower)) or frozenset([point])

    lows = [p for p in heights if all(heights[q] > heights[p] for q in around(*p))]
    sizes = Counter(ends(point) for point in heights if heights[point] < 9)
    return sum(heights[p] + 1 for p in lows), prod(n for _, n in sizes.most_common(3))


def bowls(random):
    """Return four bowls of random sizes, with a cross of 9s between them."""
    column, row = random.randint(1, 5), random.randint(1, 4)
    cells = [["9"] * 7 for _ in range(6)]
    for xs in range(column), range(column + 1, 7):
        for ys in range(row), range(row + 1, 6):
            low_x, low_y = random.choice(xs), random.choice(ys)
            for x in xs:
                for y in ys:
                    cells[y][x] = str(1 + abs(x - low_x) + abs(y - low_y))
    return "\n".join(map("".join, cells))


@pytest.mark.parametrize(
    "text", [sample_text(2021, 9), *(bowls(Random(seed)) for seed in range(12))]
)
def test_flooding_matches_draining(text):
    heights = parse(text)
    assert (part1(heights), part2(heights)) == drain(text)


def test_a_tie_is_not_low_and_edges_do_not_wrap():
    assert part1(parse("33\n45")) == 0
    assert part1(parse("150")) == 3


def test_basins_of_equal_size_all_count():
    assert part2(parse("01901901")) == 8


def test_small_region_with_two_low_points_cannot_matter():
    assert part2(parse("0123901239012390509")) == 64


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0509090", "exactly one low point"),
        ("119090", "exactly one low point"),
        ("090", "expected three"),
        ("12\n3", "line 2"),
        ("1x", "line 1"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 9, text)
