"""Lines of whole numbers, paired round brackets and at least one `+` or `*`.

A line has at most 2,000 characters.
"""

import re
from itertools import accumulate
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.year2020.day18 import addition_first, evaluate

REAL_SIZE = Size(lines=(380, 380), characters=(19_000, 19_000))
MAX_LENGTH = 2_000


def check(text: str) -> None:
    """Refuse a line unless numbers and operators alternate, and brackets pair up."""
    for line in read_lines(text):
        if len(line.text) > MAX_LENGTH:
            raise line.error(f"at most {MAX_LENGTH:,} characters")
        pattern = r"(\(*\d+\)*(?: ?[+*] ?\(*\d+\)*)+)"
        line.match(pattern, "arithmetic like '2 * (3 + 4)'")
        changes = [1 if c == "(" else -1 for c in re.findall("[()]", line.text)]
        if sum(changes) or -1 in accumulate(changes):
            raise line.error("brackets that pair up")


def random_expression(random: Random, depth: int) -> str:
    """Return two to six operands, with brackets that nest up to some depth."""
    words = []
    for _ in range(random.randint(2, 6)):
        if depth and random.random() < 0.29:
            words.append(f"({random_expression(random, depth - 1)})")
        else:
            words.append(str(random.randint(2, 9)))
        words.append(random.choice("+*"))
    return " ".join(words[:-1])


def generate(random: Random, scale: float) -> str:
    """Return lines of single digits, with a total that fits well within 64 bits."""
    lines: list[str] = []
    while len(lines) < max(3, round(380 * scale)):
        line = random_expression(random, 2)
        if evaluate(line, addition_first) < 10**15:
            lines.append(line)
    return "\n".join(lines)
