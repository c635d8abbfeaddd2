from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from advent import InputError, solve
from advent.year2024.day13 import Machine, part1, part2


def try_everything(machine, limit):
    (ax, ay), (bx, by), prize = machine
    costs = (
        3 * m + n
        for m, n in product(range(limit + 1), repeat=2)
        if (m * ax + n * bx, m * ay + n * by) == prize
    )
    return min(costs, default=0)


buttons = st.tuples(st.integers(1, 5), st.integers(1, 5))
counts = st.integers(-1, 8)


@given(buttons, buttons, counts, counts, st.integers(0, 1))
def test_tokens_match_trying_everything(a, b, m, n, miss):
    prize = abs(m * a[0] + n * b[0]), abs(m * a[1] + n * b[1]) + miss
    machine = Machine(a, b, prize)
    assert part1([machine], limit=6) == try_everything(machine, 6)


def test_parallel_buttons_match_trying_everything():
    for a, b, x, miss in product(range(1, 9), range(1, 5), range(40), (0, 1)):
        machine = Machine((a, 2 * a), (b, 2 * b), (x, 2 * x + miss))
        assert part1([machine], limit=5) == try_everything(machine, 5)


def test_parallel_buttons_reach_a_far_prize():
    text = "Button A: X+4, Y+4\nButton B: X+1, Y+1\nPrize: X=9, Y=9"
    assert tuple(solve(2024, 13, text)) == (7, 3 * (10**13 + 8) // 4 + 1)


def test_limit_applies_to_part_one_only():
    machines = [Machine((2, 1), (1, 2), (203, 103))]
    assert (part1(machines), part2(machines, offset=0)) == (0, 304)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Button A: X+1, Y+2\nButton B: X+2, Y+1", "three lines"),
        ("Button A: X+0, Y+2\nButton B: X+2, Y+1\nPrize: X=1, Y=1", "above 0"),
        ("Button A: X+1, Y+2\nButton B: X+2, Y+1\nPrize: X=1", "line 3"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2024, 13, text)
