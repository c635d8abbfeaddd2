"""Read each passport into a dictionary, then check its keys and its values.

A passport is complete when its keys are a superset of the seven required ones. Years
and heights must be digits, within inclusive bounds. Each of the other three values
must match a regular expression from end to end.

**Cost.** Linear in the length of the input.
"""

import re

Passport = dict[str, str]

REQUIRED = {"byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid"}
YEARS = {"byr": (1920, 2002), "iyr": (2010, 2020), "eyr": (2020, 2030)}
HEIGHTS = {"cm": (150, 193), "in": (59, 76)}
PATTERNS = {
    "hcl": r"#[0-9a-f]{6}",
    "ecl": r"amb|blu|brn|gry|grn|hzl|oth",
    "pid": r"[0-9]{9}",
}


def parse(text: str) -> list[Passport]:
    """Return each passport as a dictionary of its fields."""
    blocks = text.split("\n\n")
    return [dict(field.split(":", 1) for field in block.split()) for block in blocks]


def is_complete(passport: Passport) -> bool:
    """Return whether a passport has every required field."""
    return passport.keys() >= REQUIRED


def part1(passports: list[Passport]) -> int:
    """Return the number of complete passports."""
    return sum(is_complete(passport) for passport in passports)


def is_between(value: str, low: int, high: int) -> bool:
    """Return whether a value is a number from `low` to `high`."""
    return value.isdigit() and low <= int(value) <= high


def is_valid(key: str, value: str) -> bool:
    """Return whether a required field's value obeys its rule."""
    if key in YEARS:
        return len(value) == 4 and is_between(value, *YEARS[key])
    if key == "hgt":
        number, unit = value[:-2], value[-2:]
        return unit in HEIGHTS and is_between(number, *HEIGHTS[unit])
    return re.fullmatch(PATTERNS[key], value) is not None


def part2(passports: list[Passport]) -> int:
    """Return the number of complete passports whose values are all valid."""
    complete = filter(is_complete, passports)
    return sum(all(is_valid(key, p[key]) for key in REQUIRED) for p in complete)
