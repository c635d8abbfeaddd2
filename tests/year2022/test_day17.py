import random

import pytest

from advent import InputError, solve
from advent.year2022.day17 import (
    Chamber,
    fast,
    find_lap,
    height_after,
    parse,
    part1,
    part2,
)
from tests.support.puzzles import sample_text


def simulated(jets, rocks):
    chamber, heights = Chamber(jets), [0]
    for _ in range(rocks):
        chamber.drop()
        heights.append(chamber.height)
    return heights


def test_sample_is_as_tall_by_every_method():
    jets = parse(sample_text(2022, 17))
    assert part1(jets) == fast.part1(jets) == part2(jets, rocks=2022)


@pytest.mark.parametrize(
    "jets",
    ["<", ">", "<<<>", "><<><", ">><<", "<<<<<>>", "<<>>><<"]
    + ["".join(random.Random(n).choices("<>", k=n)) for n in range(6, 60, 4)],
)
@pytest.mark.parametrize("search", [find_lap, fast.prove_cycle])
def test_skipping_matches_dropping_every_rock(jets, search):
    heights, start = search(jets)
    expected = simulated(jets, 4 * len(heights))
    assert heights == expected[: len(heights)]
    for rocks in 0, start - 1, start, *range(len(expected) - 5, len(expected)):
        assert height_after(rocks, heights, start) == expected[rocks]


def test_repeated_phase_is_not_trusted():
    chamber, phases = Chamber("<<<>"), []
    for _ in range(10):
        phases.append((chamber.shape, chamber.jet))
        chamber.drop()
    assert phases[4] == phases[9]
    for solver in part2, fast.part2:
        assert solver("<<<>", rocks=200) == simulated("<<<>", 200)[-1]


def test_ever_deeper_falls_are_refused(monkeypatch):
    monkeypatch.setattr(fast, "MAX_PUSHES", 20_000)
    for solver in part2, fast.part2:
        with pytest.raises(InputError, match="no cycle was proved"):
            solver("<><><><><>>>")


@pytest.mark.parametrize("text", ["<>^", "<>\n<>", "< >"])
def test_bad_input(text):
    with pytest.raises(InputError):
        solve(2022, 17, text)
