from cmath import rect
from math import radians

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2020.day12 import parse, part1, part2

BEARINGS = {"E": 0, "N": 90, "W": 180, "S": 270}


def sail_by_trigonometry(instructions, marker, carries_ship):
    """Keep the marker's place on the map, and turn it through real angles."""
    ship = 0
    for action, amount in instructions:
        if action in "LR":
            angle = radians(amount if action == "L" else -amount)
            marker = ship + (marker - ship) * rect(1, angle)
            continue
        forward = action == "F"
        step = marker - ship if forward else rect(1, radians(BEARINGS[action]))
        marker += amount * step
        if forward or carries_ship:
            ship += amount * step
    return round(abs(ship.real) + abs(ship.imag))


moves = st.tuples(st.sampled_from("NSEWFF"), st.integers(0, 20))
turns = st.tuples(st.sampled_from("LR"), st.sampled_from(range(0, 811, 90)))


@given(st.lists(moves | turns, min_size=1, max_size=12))
def test_parts_match_trigonometry(instructions):
    model = parse("\n".join(f"{action}{amount}" for action, amount in instructions))
    assert part1(model) == sail_by_trigonometry(instructions, 1, True)
    assert part2(model) == sail_by_trigonometry(instructions, 10 + 1j, False)


def test_long_voyage_is_exact():
    assert part2(parse(f"R90\nF{10**20 + 1}")) == 11 * (10**20 + 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [("F1\nL45", "line 2: expected a turn by"), ("U3", "expected an instruction")],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 12, text)
