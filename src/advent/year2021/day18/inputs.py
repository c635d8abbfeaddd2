"""Reduced snailfish numbers: single digits, inside at most four pairs.

Part two needs two lines, and treats equal lines as different numbers.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(100, 100), characters=(3200, 3400))


def check(text: str) -> None:
    """Refuse a line that isn't a reduced snailfish number."""
    pair = r"\[\d,\d\]"
    for _ in range(3):
        pair = rf"\[(?:\d|{pair}),(?:\d|{pair})\]"
    check_lines(text, pair, "pairs of digits like [[1,2],3], nested at most four deep")


def check_part2(text: str) -> None:
    """Refuse an input of one line."""
    if len(text.split()) < 2:
        raise InputError("a sum needs two numbers, and there is only one")


def random_number(random: Random, depth: int = 0) -> str:
    """Return a reduced number, or the part of one that lies at some depth."""
    if depth == 4 or random.random() < (0, 0.15, 0.25, 0.35)[depth]:
        return str(random.randrange(10))
    return f"[{random_number(random, depth + 1)},{random_number(random, depth + 1)}]"


def generate(random: Random, scale: float) -> str:
    """Return 100 numbers."""
    return "\n".join(random_number(random) for _ in range(max(3, round(100 * scale))))
