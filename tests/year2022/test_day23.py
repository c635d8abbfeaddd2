import random

import pytest

from advent import InputError, solve
from advent.toolkit.limits import limited
from advent.year2022.day23 import fast, parse, part1, part2


@pytest.mark.parametrize("margin", [1, 6])
@pytest.mark.parametrize("seed", range(12))
def test_bits_match_a_set_of_elves(seed, margin, monkeypatch):
    monkeypatch.setattr(fast, "MARGIN", margin)
    rng = random.Random(seed)
    width, height = rng.randint(1, 8), rng.randint(1, 8)
    rows = ["#" + "".join(rng.choices("##.", k=width)) for _ in range(height)]
    elves = parse("\n".join(rows))
    assert (fast.part1(rows), fast.part2(rows)) == (part1(elves), part2(elves))


def test_lone_elf():
    assert (part1(parse("..\n.#")), part2(parse("..\n.#"))) == (0, 1)


@pytest.mark.parametrize(("text", "message"), [("..", "no elves"), ("#.\n#", "line 2")])
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2022, 23, text)


def test_limit_on_rounds(monkeypatch):
    with pytest.raises(InputError, match="at most"):
        solve(2022, 23, "##", rounds=20_001)
    monkeypatch.setattr(fast, "limited", lambda _, problem: limited(2, problem))
    with pytest.raises(InputError, match="at most"):
        fast.part2(["###"] * 3)


def test_limit_on_work(monkeypatch):
    monkeypatch.setattr(fast, "limited", lambda *_: [0, 10**9])
    with pytest.raises(InputError, match="large"):
        fast.part2(["###"] * 3)
