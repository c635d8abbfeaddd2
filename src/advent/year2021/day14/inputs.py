"""A template of capital letters, and at most one rule for each pair.

The polymer can grow for up to 1,000 steps.
"""

from math import sqrt
from random import Random
from string import ascii_uppercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import read_sections

REAL_SIZE = Size(lines=(100, 100), characters=(820, 820))
CONSTANTS = {"steps": Constant("How many steps of pair insertion are applied")}
MAX_STEPS = 1_000


def check(text: str) -> None:
    """Refuse a malformed line, or a pair with two different rules."""
    (first, *extra), lines = read_sections(text, "the template", "the rules")
    first.match(r"[A-Z]+", "a template of capital letters")
    if extra:
        raise extra[0].error("a blank line after the template")
    rules: dict[str, str] = {}
    for line in lines:
        pair, element = line.match(r"([A-Z]{2}) -> ([A-Z])", "a rule like 'AB -> C'")
        if rules.setdefault(pair, element) != element:
            raise line.error(f"only one rule for {pair}")


def check_part1(text: str, *, steps: int) -> None:
    """Refuse too many steps."""
    if steps > MAX_STEPS:
        raise InputError(f"the polymer can grow for at most {MAX_STEPS:,} steps")


def check_part2(text: str, *, steps: int) -> None:
    """Refuse too many steps."""
    check_part1(text, steps=steps)


def generate(random: Random, scale: float) -> str:
    """Return a template of 20 letters, and a rule for every pair of ten elements."""
    kinds = min(26, max(3, round(10 * sqrt(scale))))
    elements = random.sample("BCFHKNOPSV" if kinds <= 10 else ascii_uppercase, kinds)
    template = "".join(random.choices(elements, k=max(4, round(20 * scale))))
    rules = [f"{a}{b} -> {random.choice(elements)}" for a in elements for b in elements]
    random.shuffle(rules)
    return "\n".join([template, "", *rules])
