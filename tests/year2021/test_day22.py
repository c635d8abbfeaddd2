from itertools import product
from random import Random

import pytest

from advent import InputError, solve
from advent.year2021 import day22
from advent.year2021.day22 import fast, parse
from advent.year2021.day22.fast import lit_boxes, part1, part2
from tests.support.puzzles import sample_text


def cubes(box):
    return set(product(*(range(*span) for span in box)))


def switch_each_cube(steps):
    lit = set()
    for on, box in steps:
        lit = lit | cubes(box) if on else lit - cubes(box)
    return lit


def central(lit):
    return sum(max(map(abs, cube)) <= 50 for cube in lit)


@pytest.mark.parametrize("seed", range(100))
def test_pieces_are_disjoint_and_match_switching_each_cube(seed):
    random = Random(seed)
    places = random.choice([range(47, 55), range(-53, -45)])
    steps = [
        (
            random.random() < 0.6,
            tuple(tuple(sorted(random.sample(places, 2))) for _ in range(3)),
        )
        for _ in range(random.randint(1, 15))
    ]
    lit = switch_each_cube(steps)
    assert sorted(cube for box in lit_boxes([steps]) for cube in cubes(box)) == sorted(
        lit
    )
    assert (part1(steps), part2(steps)) == (central(lit), len(lit))
    assert (day22.part1(steps), day22.part2(steps)) == (central(lit), len(lit))


@pytest.mark.parametrize("seed", range(10))
def test_dividing_space_matches_switching_each_cube(seed, monkeypatch):
    monkeypatch.setattr(fast, "FEW_STEPS", 2)
    random = Random(seed)

    def span():
        start = random.randint(-6, 4)
        return start, start + random.randint(1, 4)

    steps = [(random.random() < 0.6, (span(), span(), span())) for _ in range(80)]
    assert part2(steps) == len(switch_each_cube(steps))


def test_scattered_cuboids_are_not_all_compared(monkeypatch):
    monkeypatch.setattr(fast, "MAX_TESTS", 200_000)
    corners = product(range(12), repeat=3)
    assert part2([(True, tuple((n, n + 1) for n in c)) for c in corners]) == 12**3


def test_sample_matches_switching_each_cube():
    steps = parse(sample_text(2021, 22))
    lit = switch_each_cube(steps)
    assert (part1(steps), part2(steps)) == (central(lit), len(lit))


def test_ranges_include_both_ends():
    assert part2(parse("on x=1..3,y=0..0,z=0..0\noff x=3..5,y=0..0,z=0..0")) == 2


def test_deeply_nested_cuboids_are_not_exponential():
    steps = [(n % 2 == 1, ((-n, n),) * 3) for n in range(60, 0, -1)]
    assert part2(steps) == sum(8 * (n**3 - (n - 1) ** 3) for n in range(1, 60, 2))


def test_work_is_limited(monkeypatch):
    monkeypatch.setattr(fast, "MAX_TESTS", 10)
    with pytest.raises(InputError, match="overlap tests"):
        part2(parse(sample_text(2021, 22)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("on x=1..2,y=1..2", "expected a step"),
        ("toggle x=1..2,y=1..2,z=1..2", "expected a step"),
        ("on x=1..2,y=2..1,z=1..2", "low to high"),
        ("on x=1..2,y=1..2,z=1..2\noff x=1..2,y=1..2,z=2..1", "line 2: .*low to high"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 22, text)
