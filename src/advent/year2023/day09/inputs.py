"""Up to 500 whole numbers on each line. Lines needn't be equally long.

A line's differences must reach a row of zeros before its numbers run out.
"""

import re
from itertools import accumulate
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_numbers, read_lines

REAL_SIZE = Size(lines=(200, 200), characters=(21_000, 21_000))
MAX_LENGTH = 500


def check(text: str) -> None:
    """Refuse a line that isn't a list of numbers, or is too long a list."""
    number = "-?[0-9]{1,100}"
    is_usual = re.compile(f"{number}(?: {number}){{,{MAX_LENGTH - 1}}}").fullmatch
    for line in read_lines(text):
        if not is_usual(line.text) and len(parse_numbers(line, None)) > MAX_LENGTH:
            raise line.error(f"at most {MAX_LENGTH} numbers")


def generate(random: Random, scale: float) -> str:
    """Return 200 histories of 21 values, on polynomials of degree 1 to 18."""
    lines = []
    for _ in range(max(3, round(200 * scale))):
        degree = random.randint(1, 18)
        row = [random.choice([-1, 1, 1]) * random.randint(1, 9)] * (21 - degree)
        for _ in range(degree):
            row = list(accumulate(row, initial=random.randint(-9, 18)))
        lines.append(" ".join(map(str, row)))
    return "\n".join(lines)
