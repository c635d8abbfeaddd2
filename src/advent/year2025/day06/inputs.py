"""Rows of numbers, and a last row of operators.

Trailing spaces may be missing, but leading ones must be intact. A problem has one
number in each row and one operator somewhere beneath its digits. It is at most 50
characters each way, which keeps products short enough to print. Spaces between the
digits of a column are skipped.
"""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines

REAL_SIZE = Size(lines=(5, 5), characters=(19_000, 19_000))
MAX_SIDE = 50


def check(text: str) -> None:
    """Refuse a worksheet that blank columns don't cut into whole problems."""
    lines = read_lines(text)
    for line in lines[:-1]:
        line.match(r"[\d ]+", "numbers and spaces")
    lines[-1].match(r"[+* ]+", "a last row of + and * signs")
    if len(lines) > MAX_SIDE:
        raise InputError(f"the worksheet has over {MAX_SIDE} rows")
    width = max(len(line.text) for line in lines)
    *rows, foot = (line.text.ljust(width) for line in lines)
    # Digits sort after operators, and operators after spaces.
    outline = "".join(map(max, zip(*rows, foot, strict=True)))
    for number, block in enumerate(re.finditer(r"\S+", outline), 1):
        start, stop = block.span()
        if not (
            block[0].isdigit()
            and foot[start:stop].strip() in ("+", "*")
            and all(row[start:stop].strip().isdigit() for row in rows)
        ):
            raise InputError(
                f"problem {number}: expected a number in each row and one operator"
                " under them (is the input whole, and are its spaces unchanged?)"
            )
        if stop - start > MAX_SIDE:
            raise InputError(f"problem {number} is over {MAX_SIDE} columns wide")


def generate(random: Random, scale: float) -> str:
    """Return problems of four numbers, with no zero and no gap within a column."""
    problems = []
    for _ in range(max(2, round(1000 * scale))):
        operator = random.choice("+*")
        width = random.choice([2, 2, 3] if operator == "*" else [2, 3, 4])
        lengths = [width, *(random.randint(1, width) for _ in range(3))]
        lengths.sort(reverse=random.random() < 0.5)
        align = random.choice([str.ljust, str.rjust])
        numbers = ["".join(random.choices("123456789", k=n)) for n in lengths]
        problems.append([*(align(n, width) for n in numbers), operator.ljust(width)])
    return "\n".join(" ".join(row) for row in zip(*problems, strict=True))
