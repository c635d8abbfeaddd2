"""Read each record into a dictionary, then check its keys and its values.

A passport is complete when its keys are a superset of the seven required ones. A value
is valid when all of it matches its field's regular expression and, for years and
heights, its number is within inclusive bounds. The form is tested first, so that only
digits reach `int`.

**Input.** Blank lines separate records of `key:value` fields. An unknown key, a key
that occurs twice in a record, an empty value and a number of over 100 digits are
refused. Any other malformed value only makes its passport invalid.

**Cost.** Linear in the length of the input.
"""

import re

from advent.toolkit.parsing import Line, read_blocks

Passport = dict[str, str]

REQUIRED = frozenset({"byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"})

FORMS = {
    "byr": re.compile(r"[0-9]{4}"),
    "iyr": re.compile(r"[0-9]{4}"),
    "eyr": re.compile(r"[0-9]{4}"),
    "hgt": re.compile(r"[0-9]+(cm|in)"),
    "hcl": re.compile(r"#[0-9a-f]{6}"),
    "ecl": re.compile(r"amb|blu|brn|gry|grn|hzl|oth"),
    "pid": re.compile(r"[0-9]{9}"),
}


def parse_passport(lines: list[Line]) -> Passport:
    """Return the fields of one record, however they are spread over its lines."""
    passport = {}
    for line in lines:
        for word in line.text.split():
            field = Line(line.number, word)
            key, value = field.match(r"([a-z]+):([!-~]+)", "a field like 'ecl:grn'")
            if key not in REQUIRED and key != "cid":
                raise field.error("one of the eight passport fields")
            if key in passport:
                raise field.error("each field at most once in a passport")
            passport[key] = value
    return passport


def parse(text: str) -> list[Passport]:
    """Return the passports in order."""
    return [parse_passport(block) for block in read_blocks(text)]


def is_complete(passport: Passport) -> bool:
    """Return whether a passport has every required field."""
    return passport.keys() >= REQUIRED


def is_valid(key: str, value: str) -> bool:
    """Return whether a required field has the right form, and is within bounds."""
    if not FORMS[key].fullmatch(value):
        return False
    match key:
        case "byr":
            return 1920 <= int(value) <= 2002
        case "iyr":
            return 2010 <= int(value) <= 2020
        case "eyr":
            return 2020 <= int(value) <= 2030
        case "hgt":
            low, high = (150, 193) if value.endswith("cm") else (59, 76)
            return low <= int(value[:-2]) <= high
    return True


def part1(passports: list[Passport]) -> int:
    """Return the number of complete passports."""
    return sum(map(is_complete, passports))


def part2(passports: list[Passport]) -> int:
    """Return the number of complete passports whose values are all valid."""
    return sum(
        all(is_valid(key, passport[key]) for key in REQUIRED)
        for passport in filter(is_complete, passports)
    )
