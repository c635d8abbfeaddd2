from itertools import count
from math import lcm, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2020.day13 import parse, part2, wait


@given(st.integers(0, 99), st.integers(1, 20))
def test_wait_matches_waiting(time, bus):
    assert wait(time, bus) == next(n for n in count() if (time + n) % bus == 0)


@given(st.dictionaries(st.integers(0, 14), st.integers(1, 12), min_size=1, max_size=4))
def test_part2_matches_trying_every_minute(buses):
    notes = parse("0\n" + ",".join(str(buses.get(place, "x")) for place in range(15)))
    minutes = range(lcm(*buses.values()))
    fits = [t for t in minutes if all((t + i) % bus == 0 for i, bus in buses.items())]
    if fits:
        assert part2(notes) == fits[0]
    else:
        with pytest.raises(InputError, match="never line up"):
            part2(notes)


def test_answer_beyond_64_bits():
    buses = [9973, 9967, 9949, 9941, 9931, 9929]
    time = part2(parse("0\n" + ",".join(map(str, buses))))
    assert 2**64 < time < prod(buses)
    assert [(time + place) % bus for place, bus in enumerate(buses)] == [0] * 6


def test_bus_that_leaves_on_arrival_is_caught():
    assert solve(2020, 13, "35\n5,7,3", part=1).part1 == 0


def test_tie_is_refused_by_part_one_only():
    text = "14\n3,5"
    with pytest.raises(InputError, match="tie"):
        solve(2020, 13, text, part=1)
    assert solve(2020, 13, text, part=2).part2 == 9


def test_rare_bus_is_refused_by_part_two_only():
    text = "14\n3,999999937"
    with pytest.raises(InputError, match="add up to more than 1,000,000"):
        solve(2020, 13, text, part=2)
    assert solve(2020, 13, text, part=1).part1 == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("7", "two lines"),
        ("7\n3\n5", "two lines"),
        ("7\n3,0", "line 2: expected x or a bus"),
        ("7\n3,", "line 2: expected x or a bus"),
        ("7\nx,x", "found 0"),
        pytest.param("7\n" + "3," * 400 + "3", "found 401", id="many"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 13, text)
