"""Passports of `key:value` fields, with blank lines between them.

An unknown key, a key that occurs twice in a passport, an empty value and a number of
over 100 digits are refused. Any other malformed value only makes its passport invalid.
"""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, check_lines, read_blocks
from advent.year2020.day04 import HEIGHTS, PATTERNS, REQUIRED, YEARS

REAL_SIZE = Size(lines=(1100, 1100), characters=(21_000, 21_000))


def check(text: str) -> None:
    """Refuse a malformed field, and a key that is unknown or repeated."""
    check_lines(text, r"\s*(?:[a-z]+:[!-~]+(?:\s+|$))*", "a field like 'ecl:grn'")
    for block in read_blocks(text):
        seen = set()
        for number, line in block:
            for field in line.split():
                key = field.partition(":")[0]
                if key not in REQUIRED and key != "cid":
                    raise Line(number, field).error("one of the eight passport fields")
                if key in seen:
                    expected = "each field at most once in a passport"
                    raise Line(number, field).error(expected)
                seen.add(key)


def random_fields(random: Random, spoilt: float) -> dict[str, object]:
    """Return all eight fields, each with a chance of holding a bad value."""
    unit, (low, high) = random.choice(list(HEIGHTS.items()))
    fields: dict[str, object] = {
        "hgt": f"{random.randint(low, high)}{unit}",
        "hcl": f"#{random.getrandbits(24):06x}",
        "ecl": random.choice(PATTERNS["ecl"].split("|")),
        "pid": f"{random.randrange(10**9):09}",
        "cid": random.randint(50, 350),
    }
    bad: dict[str, list[object]] = {
        "hgt": [low, f"{high + 1}{unit}", "170in", "65cm"],
        "hcl": ["z", f"{random.getrandbits(24):06x}"],
        "ecl": ["red", fields["hcl"]],
        "pid": [f"{fields['pid']}7", random.randrange(10**8), fields["hgt"]],
    }
    for key, (first, last) in YEARS.items():
        fields[key] = random.randint(first, last)
        bad[key] = [first - random.randint(1, 9), last + random.randint(1, 9)]
    for key, values in bad.items():
        if random.random() < spoilt:
            fields[key] = random.choice(values)
    return fields


def generate(random: Random, scale: float) -> str:
    """Return about 285 passports, with their fields in any order over a few lines."""
    passports = []
    for _ in range(max(4, round(285 * scale))):
        fields = random_fields(random, spoilt=random.choice([0, 0, 0.15, 0.6]))
        keys = [key for key in fields if random.random() > (0.04, 0.5)[key == "cid"]]
        random.shuffle(keys)
        words = [f"{key}:{fields[key]}" + random.choice("  \n") for key in keys]
        passports.append("".join(words).rstrip())
    return "\n\n".join(passports)
