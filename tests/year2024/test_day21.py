from itertools import product

import pytest

from advent import InputError, solve
from advent.toolkit.search import breadth_first, cheapest_first
from advent.year2024.day21 import (
    DIRECTIONAL,
    NUMERIC,
    all_routes,
    arrow_costs,
    next_costs,
    parse,
    part1,
)
from tests.support.puzzles import sample_text

ARROWS = {"<": (-1, 0), ">": (1, 0), "^": (0, -1), "v": (0, 1)}


def steps_on(keypad):
    keys = {(x, y): k for y, row in enumerate(keypad) for x, k in enumerate(row)}
    return {
        (key, arrow): keys[x + dx, y + dy]
        for ((x, y), key), (arrow, (dx, dy)) in product(keys.items(), ARROWS.items())
        if " " not in (key, keys.get((x + dx, y + dy), " "))
    }


def simulate(code, robots):
    """Search over the positions of all the arms, one human press at a time."""
    pads = [steps_on(DIRECTIONAL)] * robots + [steps_on(NUMERIC)]

    def presses(state):
        arms, typed = state
        for key in "<>^vA":
            for level, arm in enumerate(arms):
                if key != "A":
                    if moved := pads[level].get((arm, key)):
                        yield arms[:level] + moved + arms[level + 1 :], typed
                    break
                key = arm
            else:
                if key == code[typed]:
                    yield arms, typed + 1

    states = breadth_first(("A" * (robots + 1), 0), presses)
    return next(count for (_, typed), count in states if typed == len(code))


def costs_over_any_route(keypad, controls):
    """Dijkstra's algorithm, which may zigzag and make detours."""
    steps, costs = steps_on(keypad), {}

    def moves(state):
        key, last = state
        if last:
            yield (key, ""), controls[last, "A"]
            for arrow in ARROWS:
                if (key, arrow) in steps:
                    yield (steps[key, arrow], arrow), controls[last, arrow]

    for start in "".join(keypad).replace(" ", ""):
        for (key, last), cost in cheapest_first((start, "A"), moves):
            if not last:
                costs[start, key] = cost
    return costs


@pytest.mark.parametrize("robots", range(4))
def test_sample_matches_simulating_the_arms(robots):
    codes = parse(sample_text(2024, 21))
    expected = sum(int(code[:3]) * simulate(code, robots) for code in codes)
    assert part1(codes, robots=robots) == expected


def test_no_other_route_is_cheaper_for_any_move_at_any_depth():
    costs = dict.fromkeys(product("<>^vA", repeat=2), 1)
    for robots in range(26):
        assert arrow_costs(robots) == costs
        door = costs_over_any_route(NUMERIC, costs)
        assert next_costs(all_routes(NUMERIC), costs) == door
        costs = costs_over_any_route(DIRECTIONAL, costs)


@pytest.mark.parametrize("text", ["507", "57A", "5A7A", "507A\n\n160A"])
def test_bad_input(text):
    with pytest.raises(InputError, match="a code like"):
        solve(2024, 21, text)


@pytest.mark.parametrize("robots", [1001, 10**12])
def test_impossible_chain_is_refused(robots):
    with pytest.raises(InputError, match="1,000 robots"):
        solve(2024, 21, "507A", part=2, robots=robots)


def test_negative_chain_is_refused():
    with pytest.raises(InputError, match="robots"):
        solve(2024, 21, "507A", robots=-1)
