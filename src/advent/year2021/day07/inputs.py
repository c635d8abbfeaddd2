"""One line of two or more integers, in any order."""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_numbers, read_line

REAL_SIZE = Size(lines=(1, 1), characters=(3900, 3900))


def check(text: str) -> None:
    """Refuse anything but a list of positions."""
    line = read_line(text)
    usual = re.fullmatch(r"[0-9]{1,9}(?:,[0-9]{1,9})+", line.text)
    if not usual and len(parse_numbers(line)) < 2:
        raise InputError("there is only one crab (is this the right day's input?)")


def generate(random: Random, scale: float) -> str:
    """Return about 1,000 positions below 2,000, crowded towards 0."""
    count, width = max(5, round(1000 * scale)), max(20, 2000 * min(scale, 1))
    crabs = [int(width * random.random() * random.random()) for _ in range(count)]
    return ",".join(map(str, crabs))
