"""Up to 500 whole numbers on each line. Lines needn't be equally long.

A line's differences must reach a row of zeros before its numbers run out.
"""

import re
from functools import cache
from itertools import accumulate
from math import comb
from operator import mul
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_numbers, read_lines

REAL_SIZE = Size(lines=(200, 200), characters=(21_000, 21_000))
MAX_LENGTH = 500


def last_row_weights(length: int) -> list[int]:
    """Return how often each value of a history counts in its one-entry row."""
    return [(-1) ** (length - 1 - k) * comb(length - 1, k) for k in range(length)]


def check(text: str) -> None:
    """Refuse a malformed or overlong line, and one that never comes to zeros."""
    is_usual = re.compile("-?[0-9]{1,100}(?: -?[0-9]{1,100})*").fullmatch
    weights = cache(last_row_weights)
    for line in read_lines(text):
        if is_usual(line.text):
            history = list(map(int, line.text.split()))
        else:
            history = parse_numbers(line, None)
        if len(history) > MAX_LENGTH:
            raise line.error(f"at most {MAX_LENGTH} numbers")
        # Every row below a row of zeros is zero too, so the last row decides.
        if not history or sum(map(mul, history, weights(len(history)))):
            raise InputError(f"the differences of {history} never reach a row of zeros")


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
