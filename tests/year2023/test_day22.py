from itertools import product
from random import Random

import pytest

from advent import InputError, solve
from advent.year2023.day22 import parse, part1, part2
from tests.support.puzzles import sample_text


def cubes_of(line):
    ends = [map(int, end.split(",")) for end in line.split("~")]
    return set(product(*(range(min(p), max(p) + 1) for p in zip(*ends, strict=True))))


def fall(bricks):
    """Lower bricks a level at a time, until none can move."""
    bricks, moved = list(bricks), True
    while moved:
        moved, filled = False, set().union(*bricks)
        for index, cubes in enumerate(bricks):
            lower = {(x, y, z - 1) for x, y, z in cubes}
            if all(z for _, _, z in lower) and filled.isdisjoint(lower - cubes):
                bricks[index], filled, moved = lower, filled - cubes | lower, True
    return bricks


def by_removing(text):
    pile, fallen = fall(map(cubes_of, text.split())), []
    for index in range(len(pile)):
        rest = pile[:index] + pile[index + 1 :]
        fallen.append(sum(a != b for a, b in zip(rest, fall(rest), strict=True)))
    return fallen.count(0), sum(fallen)


def random_pile(seed):
    random, lines, filled = Random(seed), [], set()
    for _ in range(24):
        start = [random.randint(0, 2), random.randint(0, 1), random.randint(1, 12)]
        end = start.copy()
        end[random.randrange(3)] += random.randint(0, 2)
        line = "~".join(",".join(map(str, p)) for p in random.sample([start, end], 2))
        if filled.isdisjoint(cubes_of(line)):
            lines.append(line)
            filled |= cubes_of(line)
    return "\n".join(lines)


def test_matches_removing_each_brick():
    for text in [sample_text(2023, 22), *map(random_pile, range(40))]:
        expected = by_removing(text)
        assert (part1(parse(text)), part2(parse(text))) == expected
        assert solve(2023, 22, text) == expected


def test_height_and_position_cost_nothing():
    far = 10**30
    text = f"{far},0,5~{far},0,{far}\n{far},0,1~{far},0,1"
    assert solve(2023, 22, text).part2 == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0,0,1~0,0", "line 1"),
        ("0,0,1~1,1,1", "straight"),
        ("0,0,0~0,0,1", "above the ground"),
        ("0,0,1~100,0,1", "100 columns"),
        ("0,0,3~0,0,9\n0,0,9~2,0,9", "overlap at level 9"),
        ("0,0,1~0,0,1\n" * 20_001, "20,000 bricks"),
    ],
    ids=range(6),
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 22, text)
