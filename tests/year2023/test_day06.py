import pytest

from advent import InputError, solve
from advent.year2023.day06 import count_wins, parse, part2
from advent.year2023.day06.fast import wins_by_formula
from advent.year2023.day06.working import describe_race


def test_formula_matches_trying_every_hold():
    for time in range(30):
        for record in range(time * time // 4 + 3):
            ways = count_wins(time, record)
            assert wins_by_formula(time, record) == ways
            assert describe_race(time, record).values["ways"] == ways


def test_tie_is_told_from_a_win_beyond_the_precision_of_floats():
    time, hold = 10**40 + 1, 10**25
    tie = hold * (time - hold)
    assert wins_by_formula(time, tie) == time - 2 * hold - 1
    assert wins_by_formula(time, tie - 1) == time - 2 * hold + 1


def test_joining_keeps_leading_zeros():
    assert part2(parse("Time: 1 05\nDistance: 0 0")) == 104


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Time: 1 2", "two lines"),
        ("Time: 1 2\nDistance: 3", "as many distances"),
        ("Distance: 3\nTime: 1", "line 1"),
        ("Time:" + " 11" * 501, "at most 1,000 digits"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2023, 6, text)
