from itertools import combinations, product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.toolkit.congruences import solve_congruences
from advent.year2024 import day14
from advent.year2024.day14 import parse, part1
from advent.year2024.day14.fast import crowding, motions, part2
from tests.support.puzzles import sample_text
from tests.year2024.day14_robots import robots, sample

speeds = st.integers(-9, 9)
swarms = st.lists(
    st.tuples(st.integers(0, 4), st.integers(0, 6), speeds, speeds),
    min_size=1,
    max_size=16,
)


def written(swarm):
    return parse("\n".join(f"p={x},{y} v={vx},{vy}" for x, y, vx, vy in swarm))


def stepped(swarm, seconds):
    """Yield each frame on a floor of 5 by 7, moving a second at a time."""
    for _ in range(seconds):
        yield [(x, y) for x, y, _, _ in swarm]
        swarm = [((x + vx) % 5, (y + vy) % 7, vx, vy) for x, y, vx, vy in swarm]


@given(swarms)
def test_safety_factor_matches_stepping(swarm):
    *_, tiles = stepped(swarm, 41)
    quadrants = product([(0, 1), (3, 4)], [(0, 1, 2), (4, 5, 6)])
    counts = (sum(x in xs and y in ys for x, y in tiles) for xs, ys in quadrants)
    assert part1(written(swarm), width=5, height=7, seconds=40) == prod(counts)


@given(swarms)
def test_best_phases_give_the_best_of_all_frames(swarm):
    scores = [
        sum((p[0] == q[0]) + (p[1] == q[1]) for p, q in combinations(tiles, 2))
        for tiles in stepped(swarm, 35)
    ]
    xs, ys = map(crowding, motions(written(swarm)), (5, 7))
    seconds = solve_congruences([(xs.index(max(xs)), 5), (ys.index(max(ys)), 7)])
    assert scores[seconds] == max(scores) == max(xs) + max(ys)


@pytest.mark.parametrize("seconds", [0, 1, 5000, 10402])
@pytest.mark.parametrize("top", [(8, 0), (50, 42), (92, 85)])
def test_picture_with_an_overlap_is_found_anywhere(seconds, top):
    assert part2(parse(robots(seconds, top, strays=90, seed=seconds))) == seconds


def test_picture_as_large_as_the_floor_is_found():
    edge = [(x, y) for x in range(101) for y in range(103) if not (x % 100 and y % 102)]
    assert part2(parse(robots(777, (0, 0), 100, seed=1, shape=edge))) == 777


@pytest.mark.parametrize("seed", range(10))
def test_picture_with_barely_half_of_500_robots_is_found(seed):
    block = list(product(range(25), range(10)))
    text = robots(1000 * seed, (8 * seed, 10 * seed), 249, seed, shape=block)
    assert part2(parse(text)) == 1000 * seed


@pytest.mark.parametrize("top", [(8, 0), (92, 85)])
def test_taught_search_is_not_fooled_by_the_bands(top):
    assert day14.part2(parse(robots(210, top, strays=55, seed=1))) == 210


def test_taught_search_ends_when_the_frames_repeat():
    with pytest.raises(InputError, match="no picture"):
        day14.part2(parse("p=0,0 v=1,1\np=2,2 v=1,1"), width=5, height=7)


def test_sample_is_generated():
    assert sample_text(2024, 14) == sample()


def test_noise_has_a_safety_factor_but_no_picture():
    noise = parse(robots(0, (0, 0), strays=300, seed=2, shape=[]))
    assert part1(noise) > 0
    with pytest.raises(InputError, match="at no one time"):
        part2(noise)


def test_lined_up_robots_that_stand_alone_are_no_picture():
    spaced = list(product(range(0, 30, 2), repeat=2))
    with pytest.raises(InputError, match="most stand alone"):
        part2(parse(robots(50, (9, 9), strays=0, seed=3, shape=spaced)))


@pytest.mark.parametrize("part", [1, 2])
def test_bad_floor(part):
    with pytest.raises(InputError, match="outside the floor"):
        solve(2024, 14, "p=101,0 v=1,1", part=part)
    with pytest.raises(InputError, match="at most 1,000"):
        solve(2024, 14, "p=1,0 v=1,1", part=part, width=10**30)
