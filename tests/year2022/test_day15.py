from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2022.day15 import Sensor, candidates, fast, part1, part2
from advent.year2022.day15.fast import cells_in, uncovered_boxes


def sensor(x, y, dx, dy=0):
    return Sensor(x, y, (x + dx, y + dy), abs(dx) + abs(dy))


def in_range(sensors, x, y):
    return any(abs(s.x - x) + abs(s.y - y) <= s.radius for s in sensors)


places, offsets = st.integers(-4, 12), st.integers(-3, 3)
fields = st.lists(st.builds(sensor, places, places, offsets, offsets), min_size=1)


@given(fields, places)
def test_row_matches_looking_at_each_cell(sensors, row):
    cells = {(x, row) for x in range(-12, 20) if in_range(sensors, x, row)}
    assert part1(sensors, row=row) == len(cells - {s.beacon for s in sensors})


@given(fields, st.integers(0, 8))
def test_boxes_hold_each_uncovered_cell_once(sensors, limit):
    boxes = uncovered_boxes(sensors, limit)
    found = [cell for box in boxes for cell in cells_in(*box, limit)]
    area = product(range(limit + 1), repeat=2)
    assert sorted(found) == [cell for cell in area if not in_range(sensors, *cell)]


@pytest.mark.parametrize(("x", "y"), list(product((0, 4_000_000), repeat=2)))
def test_gap_in_a_corner(x, y):
    far = sensor(4_000_000 - x, 4_000_000 - y, 7_999_999)
    assert part2([far]) == fast.part2([far]) == 4_000_000 * x + y


@pytest.mark.parametrize(
    ("radius", "message"), [(1, "more than one"), (10**9, "no cell")]
)
def test_gap_must_be_unique(radius, message):
    with pytest.raises(InputError, match=message):
        fast.part2([sensor(0, 0, radius)])


def test_a_lone_gap_is_always_a_candidate():
    random, area = Random(15), list(product(range(7), repeat=2))
    for _ in range(300):
        gap, sensors = random.choice(area), []
        while left := [c for c in area if c != gap and not in_range(sensors, *c)]:
            x, y = (n + random.randint(-3, 3) for n in random.choice(left))
            if (
                radius := abs(x - gap[0]) + abs(y - gap[1]) - random.randint(1, 2)
            ) >= 0:
                sensors.append(sensor(x, y, radius))
        assert gap in candidates(sensors, 6)
        assert part2(sensors, limit=6) == 4_000_000 * gap[0] + gap[1]


def test_taught_method_refuses_an_area_with_no_gap():
    with pytest.raises(InputError, match="no lone cell"):
        part2([sensor(0, 0, 10**9)])


def test_too_many_sensors():
    with pytest.raises(InputError, match="more than 500"):
        solve(2022, 15, "Sensor at x=0, y=0: closest beacon is at x=1, y=0\n" * 501)
