from random import Random

import pytest

from advent import InputError, solve
from advent.year2020.day02 import parse, part1, part2
from advent.year2020.day02.inputs import generate


def test_answers_match_listing_the_places_of_the_letter():
    text, by_count, by_place = generate(Random(2), 0.3), 0, 0
    for line in text.splitlines():
        numbers, (letter, _), password = line.split()
        low, high = map(int, numbers.split("-"))
        places = {place for place, c in enumerate(password, 1) if c == letter}
        by_count += len(places) in range(low, high + 1)
        by_place += len(places & {low, high}) == 1
    assert solve(2020, 2, text) == (by_count, by_place)


def test_both_bounds_are_inclusive():
    counts = [part1(parse("2-4 a: b" + "a" * n)) for n in range(6)]
    assert counts == [0, 0, 1, 1, 1, 0]


@pytest.mark.parametrize(
    ("password", "valid"), [("bab", 0), ("abb", 1), ("bba", 1), ("aba", 0)]
)
def test_exactly_one_position_counted_from_one(password, valid):
    assert part2(parse(f"1-3 a: {password}")) == valid


@pytest.mark.parametrize("text", ["0-2 a: aba", "1-4 a: aba"])
def test_position_outside_the_password_spoils_only_part_two(text):
    assert solve(2020, 2, text, part=1).part1 == 1
    with pytest.raises(InputError, match="don't fit"):
        solve(2020, 2, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1-2 a:", "expected an entry"),
        ("1-2 ab: abc", "expected an entry"),
        ("3-2 a: abc", "smaller number first"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 2, text)
