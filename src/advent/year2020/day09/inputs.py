"""A whole number on each line, of which some number is invalid.

For part two they must be positive, and exactly one run of two or more must add up to
the first invalid number.
"""

from contextlib import suppress
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines
from advent.year2020.day09 import parse, part1, slide

REAL_SIZE = Size(lines=(1000, 1000), characters=(8600, 8800))
CONSTANTS = {"preamble": Constant("How many numbers the preamble has", example=5)}


def check(text: str) -> None:
    """Refuse a line that isn't a number."""
    check_lines(text, r"-?\d+", "a whole number")


def check_part2(text: str, *, preamble: int) -> None:
    """Refuse a list that a run can't slide along, or in which several runs fit."""
    numbers = parse(text)
    if min(numbers) < 1:
        raise InputError(f"part two needs positive numbers, found {min(numbers)}")
    target = part1(numbers, preamble=preamble)
    runs = slide(numbers, target)
    if sum(total == target and stop - start > 1 for start, stop, total in runs) > 1:
        raise InputError(f"more than one run of numbers adds up to {target}")


def generate(random: Random, scale: float) -> str:
    """Return growing numbers, of which one is the sum of an earlier run of 17."""
    count = min(max(40, round(1000 * scale)), 6000)  # They must stay under 100 digits.
    while True:
        invalid = round(count * random.uniform(0.5, 0.65)) + 10
        numbers = random.sample(range(1, 51), 25)
        for index in range(25, count):
            if index == invalid:
                start = max(0, index - random.randint(105, 120))
                numbers.append(sum(numbers[start : start + 17]))
            else:
                oldest = list(dict.fromkeys(numbers[-25:]))[:6]
                numbers.append(sum(random.sample(oldest, 2)))
        text = "\n".join(map(str, numbers))
        with suppress(InputError):  # By chance it is valid, or a second run fits.
            check_part2(text, preamble=25)
            return text
