"""Two or more whole numbers that aren't negative, one to a line."""

from itertools import accumulate
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(2000, 2000), characters=(9_800, 10_000))


def check(text: str) -> None:
    """Refuse a line that isn't a depth, and a depth with none to compare it with."""
    check_lines(text, r"\d+", "a depth like 140")
    if "\n" not in text.strip():
        raise InputError("there is only one depth (is this the right day's input?)")


def generate(random: Random, scale: float) -> str:
    """Return about 2,000 depths that drift downwards, with no equal neighbours."""
    count = max(6, round(2000 * scale))
    changes = random.choices([*range(-9, 0), *range(1, 18)], k=count - 1)
    start = random.randint(100, 200)
    depths = list(accumulate(changes, initial=start))
    shift = start - min(depths)
    return "\n".join(str(depth + shift) for depth in depths)
