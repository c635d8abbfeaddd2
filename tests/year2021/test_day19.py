from itertools import combinations, product
from random import Random

import pytest

from advent import InputError, solve
from advent.year2021.day19 import parse, part1, part2, rotations
from advent.year2021.day19.fast import shortlist
from advent.year2021.day19.inputs import observe, scatter, write_reports


def tumble(points, random):
    """Turn points by random quarter turns, which can never make a mirror image."""
    for _ in range(random.randrange(20, 40)):
        if random.random() < 0.5:
            points = [(-y, x, z) for x, y, z in points]
        else:
            points = [(x, -z, y) for x, y, z in points]
    return points


def both_methods(text):
    reports = parse(text)
    answers = part1(reports), part2(reports)
    assert solve(2021, 19, text) == answers
    return answers


def cloud(count, reach=500, seed=0):
    random = Random(seed)
    return [
        tuple(random.randint(-reach, reach) for _ in range(3)) for _ in range(count)
    ]


@pytest.mark.parametrize("count", range(1, 8))
def test_recovers_the_true_map(count):
    random = Random(count)
    scanners = scatter(random, count)
    beacons = {beacon for scanner in scanners for beacon in scanner.beacons}
    for position, seen in scanners:
        offsets = {
            b: [p - q for p, q in zip(b, position, strict=True)] for b in beacons
        }
        assert set(seen) == {b for b in beacons if max(map(abs, offsets[b])) <= 1000}
    gaps = [
        sum(abs(a - b) for a, b in zip(*pair, strict=True))
        for pair in combinations([scanner.position for scanner in scanners], 2)
    ]
    text = write_reports([observe(random, scanner) for scanner in scanners])
    assert both_methods(text) == (len(beacons), max(gaps, default=0))


def test_rotations_are_what_quarter_turns_reach():
    reached = {tumble([(1, 2, 3)], Random(seed))[0] for seed in range(300)}
    assert sorted(rotations((1, 2, 3))) == sorted(reached)


@pytest.mark.parametrize("seed", range(10))
def test_overlap_of_twelve_with_many_equal_distances(seed):
    random = Random(seed)
    points = random.sample(list(product(range(5), repeat=3)), 18)
    other = tumble([(x + 9, y, z) for x, y, z in points[3:]], random)
    assert both_methods(write_reports([points[:15], other])) == (18, 9)


def test_mirror_image_has_the_same_distances_and_is_refused():
    reports = [cloud(12), [(-x, y, z) for x, y, z in cloud(12)]]
    assert len(shortlist(reports, 12)[0][1]) == 12
    with pytest.raises(InputError, match="scanner 1 is not linked"):
        solve(2021, 19, write_reports(reports))
    with pytest.raises(InputError, match="not linked"):
        part1(reports)


LINE = [(n * n, 0, 0) for n in range(12)]
LATTICE = list(product(range(5), repeat=3))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (write_reports([cloud(13)[1:], cloud(12)]), "not linked"),
        (write_reports([LINE, LINE]), "exactly one way"),
        (write_reports([LATTICE, LATTICE]), "are equal"),
        (write_reports([cloud(1100)]), "too many scanners or beacons"),
        (write_reports([cloud(1)] * 1001), "too many scanners or beacons"),
        ("--- scanner 0 ---\n1,2,3\n1,2,3", "lists one twice"),
        ("--- scanner 0 ---", "lists no beacons"),
        ("--- scanner 1 ---\n1,2,3", "expected '--- scanner 0 ---'"),
        ("--- scanner 0 ---\n1,2", "line 2: expected a beacon"),
    ],
    ids=range(9),
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 19, text)
