from itertools import product
from random import Random

import pytest

from advent import InputError, solve
from advent.year2021.day17 import Target, fast, parse, part1, part2
from tests.support.puzzles import sample_text


def peak_of_hit(target, vx, vy):
    """Fly a probe step by step, and return its greatest height if it ever hits."""
    x = y = peak = 0
    hit = False
    while vy >= 0 or y >= target.bottom:
        x, y = x + vx, y + vy
        vx, vy = vx - (vx > 0) + (vx < 0), vy - 1
        peak = max(peak, y)
        hit |= target.left <= x <= target.right and target.bottom <= y <= target.top
    return peak if hit else None


def fire_everything(target, reach):
    shots = product(range(-reach, reach + 1), repeat=2)
    peaks = [p for shot in shots if (p := peak_of_hit(target, *shot)) is not None]
    return max(peaks), len(peaks)


@pytest.mark.parametrize("seed", range(60))
def test_targets_in_every_direction_match_firing_everything(seed):
    random = Random(seed)
    left, bottom = random.randint(-10, 8), random.randint(-8, 6)
    target = Target(
        left, left + random.randrange(3), bottom, bottom + random.randrange(4)
    )
    if any(peak_of_hit(target, vx, 50) for vx in range(-10, 11)):
        with pytest.raises(InputError, match="any height"):
            fast.part1(target)
    else:
        assert (fast.part1(target), fast.part2(target)) == fire_everything(target, 12)


@pytest.mark.parametrize(
    "text",
    [
        sample_text(2021, 17),
        "target area: x=11..14, y=-7..-4",  # No probe stalls over this one.
        "target area: x=11..14, y=-2..2",
        "target area: x=6..6, y=-7..-7",  # Last hit on step 14, the very bound.
        "target area: x=6..6, y=7..7",  # The same, above the launcher.
    ],
)
def test_matches_firing_everything(text):
    assert solve(2021, 17, text) == fire_everything(parse(text), 18)


def test_taught_ranges_miss_no_shot():
    for left, width, top, depth in product((0, 4, 11), (0, 3), (-1, -5), (0, 4)):
        target = Target(left, left + width, top - depth, top)
        assert (part1(target), part2(target)) == fire_everything(target, 15)


@pytest.mark.parametrize("target", [Target(-3, 4, -5, -2), Target(4, 5, -2, 0)])
def test_taught_method_refuses_other_directions(target):
    with pytest.raises(InputError, match="below and to the right"):
        part1(target)


def test_distant_target_needs_no_fixed_range():
    target = Target(5050, 5050, -2000, -2000)  # vx = 100 stalls on this column.
    assert fast.part1(target) == peak_of_hit(target, 100, 1999) == 1_999_000


def test_huge_target_still_has_a_part_one():
    text = "target area: x=1..2000, y=-2000..-1"
    assert solve(2021, 17, text, part=1).part1 == 1_999_000
    with pytest.raises(InputError, match="cells"):
        solve(2021, 17, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("target area: x=5..9, y=-4..", "expected 'target area"),
        ("target area: x=9..5, y=-4..-2", "low to high"),
        ("target area: x=5..9, y=-4000000..-2", "within 50,000"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2021, 17, text)
