import re
from random import Random

import pytest

from advent import InputError, solve
from advent.year2020.day04 import is_valid, parse, part1, part2
from advent.year2020.day04.inputs import generate

GOOD = "byr:1975 iyr:2016 eyr:2026 hgt:168cm hcl:#3b2a1c ecl:hzl pid:004417260"


@pytest.mark.parametrize(
    ("key", "valid", "invalid"),
    [
        ("byr", "1920 2002", "1919 2003 01980 198 19x0 +1980 1_980"),
        ("iyr", "2010 2020", "2009 2021 2015a"),
        ("eyr", "2020 2030", "2019 2031 20250"),
        ("hgt", "150cm 193cm", "149cm 194cm 60cm 170 cm 170cmx x170cm"),
        ("hgt", "59in 76in", "58in 77in 170in 60 in 60inch"),
        ("hcl", "#09afaf", "#09afag #09AFAF 09afaf #09afa #09afaf0 z"),
        ("ecl", "amb blu brn gry grn hzl oth", "am amber xoth ambblu #09afaf"),
        ("pid", "000000000 987654321", "98765432 9876543210 98765432a 170cm"),
    ],
)
def test_whole_values_and_their_bounds(key, valid, invalid):
    values = f"{valid} {invalid}".split()
    assert [value for value in values if is_valid(key, value)] == valid.split()


@pytest.mark.parametrize("field", GOOD.split())
def test_cid_does_not_stand_in_for_a_required_field(field):
    passports = parse(GOOD.replace(field, "cid:1"))
    assert (part1(passports), part2(passports)) == (0, 0)


def test_answers_match_one_pattern_for_each_field():
    rules = [
        r"byr:(19[2-9]\d|200[012])",
        r"iyr:20(1\d|20)",
        r"eyr:20(2\d|30)",
        r"hgt:(1([5-8]\d|9[0-3])cm|(59|6\d|7[0-6])in)",
        r"hcl:#[\da-f]{6}",
        r"ecl:(amb|blu|brn|gr[yn]|hzl|oth)",
        r"pid:\d{9}",
    ]
    text = generate(Random(4), 1)
    blocks = text.split("\n\n")
    complete = sum(all(rule[:4] in block for rule in rules) for block in blocks)
    valid = sum(all(re.search(rule + r"\b", b) for rule in rules) for b in blocks)
    assert solve(2020, 4, text) == (complete, valid)


def test_cid_may_hold_anything_and_the_last_passport_counts():
    assert part2(parse(f"{GOOD}\ncid:#?\n\n{GOOD}")) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("byr:1975\necl", "line 2: expected a field"),
        ("byr:", "expected a field"),
        ("age:30", "one of the eight"),
        ("byr:1975\nbyr:1976", "line 2: expected each field at most once"),
        pytest.param(f"hgt:{'1' * 5000}cm", "at most 100 digits", id="long number"),
    ],
)
def test_bad_input(text, message):
    with pytest.raises(InputError, match=message):
        solve(2020, 4, text)
