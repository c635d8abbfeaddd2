import random

import pytest

from advent import InputError, solve
from advent.toolkit.limits import limited
from advent.year2022.day19 import (
    Blueprint,
    State,
    choices,
    fast,
    most_geodes,
    parse,
    part2,
    upper_bound,
)
from tests.support.puzzles import sample_text


def every_minute(blueprint, minutes):
    """Try every order in every minute, with no pruning at all."""
    _, a, b, c, d, e, f = blueprint
    states = {(0, 0, 0, 0, 1, 0, 0, 0)}
    for _ in range(minutes):
        following = set()
        for ore, clay, obsidian, geodes, w, x, y, z in states:
            o, k, s, g = ore + w, clay + x, obsidian + y, geodes + z
            following.add((o, k, s, g, w, x, y, z))
            if ore >= a:
                following.add((o - a, k, s, g, w + 1, x, y, z))
            if ore >= b:
                following.add((o - b, k, s, g, w, x + 1, y, z))
            if ore >= c and clay >= d:
                following.add((o - c, k - d, s, g, w, x, y + 1, z))
            if ore >= e and obsidian >= f:
                following.add((o - e, k, s - f, g, w, x, y, z + 1))
        states = following
    return max(state[3] for state in states)


def cheap_blueprint(seed):
    rng = random.Random(seed)
    return Blueprint(1, *(rng.randint(1, 3) for _ in range(6)))


@pytest.mark.parametrize("seed", range(12))
def test_search_matches_trying_everything(seed):
    blueprint = cheap_blueprint(seed)
    best = every_minute(blueprint, 12)
    assert most_geodes(blueprint, 12) == fast.part1([blueprint], minutes=12) == best > 0


@pytest.mark.parametrize("seed", range(12))
def test_bound_is_never_too_low(seed):
    blueprint = cheap_blueprint(seed)

    def best_from(state):
        best = max(map(best_from, choices(blueprint, state)), default=state.geodes)
        assert upper_bound(state) >= fast.bound(blueprint, state) >= best
        return best

    assert best_from(State(12)) == most_geodes(blueprint, 12)


def test_putting_off_an_affordable_geode_robot_can_win():
    assert most_geodes(Blueprint(1, 4, 2, 3, 5, 3, 6), 24) == 25


def test_wrapped_blueprints():
    text = sample_text(2022, 19)
    wrapped = text.replace("\n", "\n\n").replace(" Each", "\n  Each")
    assert parse(wrapped) == parse(text)
    assert solve(2022, 19, wrapped, part=1).part1 == 56


def test_fewer_than_three_blueprints():
    blueprints = parse(sample_text(2022, 19))[:2]
    assert part2(blueprints, minutes=24) == 10 * 7


@pytest.mark.parametrize("change", [("3 ore", "0 ore"), (" and 9 clay", "")])
def test_bad_costs(change):
    with pytest.raises(InputError, match="line 1: expected 'Blueprint N:'"):
        solve(2022, 19, sample_text(2022, 19).replace(*change))


def test_limits(monkeypatch):
    blueprints = parse(sample_text(2022, 19))
    with pytest.raises(InputError, match="at most 1,000"):
        solve(2022, 19, sample_text(2022, 19) * 251)
    with pytest.raises(InputError, match="60 minutes"):
        solve(2022, 19, sample_text(2022, 19), part=2, minutes=61)
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(10, problem))
    with pytest.raises(InputError, match="needs over"):
        fast.part1(blueprints)


def test_blueprints_share_one_limit(monkeypatch):
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(600, problem))
    first = parse(sample_text(2022, 19))[:1]
    assert fast.part1(first) == 10
    with pytest.raises(InputError, match="needs over"):
        fast.part1(first * 2)
