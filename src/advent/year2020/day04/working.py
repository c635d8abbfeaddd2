"""What is wrong with each passport, and the running count of good ones."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day04 import REQUIRED, Passport, is_complete, is_valid, part2


def missing(passport: Passport) -> str:
    """Return the required keys that a passport lacks."""
    return " ".join(sorted(REQUIRED - passport.keys())) or "none"


def show_part1(passports: list[Passport]) -> Iterator[Step]:
    """Yield each passport's missing keys."""
    total = 0
    for number, passport in enumerate(passports, 1):
        total += is_complete(passport)
        values = {"missing": missing(passport), "complete so far": total}
        yield Step(f"Passport {number}", values)


def show_part2(passports: list[Passport]) -> Iterator[Step]:
    """Yield each passport's missing keys and bad values."""
    total = 0
    for number, passport in enumerate(passports, 1):
        total += part2([passport])
        fields = [(key, value) for key, value in passport.items() if key in REQUIRED]
        bad = " ".join(":".join(field) for field in fields if not is_valid(*field))
        values = {"missing": missing(passport), "invalid": bad or "none"}
        yield Step(f"Passport {number}", {**values, "valid so far": total})
