from random import Random

import pytest

from advent import InputError, solve
from advent.toolkit.limits import limited
from advent.year2023 import day17
from advent.year2023.day17 import fast, working


def random_map(seed):
    random = Random(seed)
    width, height = random.randint(1, 13), random.randint(1, 9)
    digits = random.choice(["0123456789", "19", "09"])
    return "\n".join("".join(random.choices(digits, k=width)) for _ in range(height))


def outcome(method, part, text):
    try:
        return getattr(method, part)(method.parse(text))
    except InputError as error:
        return str(error)


@pytest.mark.parametrize("part", ["part1", "part2"])
def test_single_steps_match_whole_runs_and_the_route_adds_up(part):
    refusals = 0
    for text in ["5", *map(random_map, range(60))]:
        answer = outcome(day17, part, text)
        assert answer == outcome(fast, part, text)
        if isinstance(answer, str):
            assert "no route" in answer
            refusals += 1
        else:
            *_, last = getattr(working, f"show_{part}")(day17.parse(text))
            assert last.values["so far"] == answer
    assert 0 < refusals < 45


@pytest.mark.parametrize("method", [day17, fast])
@pytest.mark.parametrize("text", ["19\n11", "11\n91"])
def test_first_run_goes_either_way(method, text):
    assert outcome(method, "part1", text) == 2


@pytest.mark.parametrize("method", [day17, fast])
def test_last_run_is_long_enough(method):
    assert outcome(method, "part2", "111119\n" + "999919\n" * 3 + "999911") == 41


def test_work_is_limited(monkeypatch):
    text = "1" * 30 + "\n" + "1" * 30
    assert solve(2023, 17, text, part=1).part1 == 38
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(5, problem))
    with pytest.raises(InputError, match="still falling"):
        solve(2023, 17, text, part=1)


@pytest.mark.parametrize(
    ("text", "message"),
    [("12\n3x", "line 2"), ("12\n3", "as long as"), ("1" * 1001, "1,000 cells")],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 17, text)
