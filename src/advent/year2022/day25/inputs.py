"""One numeral a line, with at most 100 digits and no leading zero."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2022.day25 import DIGITS

REAL_SIZE = Size(lines=(110, 120), characters=(1400, 1400))


def check(text: str) -> None:
    """Refuse a line that isn't a numeral."""
    check_lines(text, r"0|[-=12][-=012]{0,99}", "a SNAFU number like 2=0-")


def generate(random: Random, scale: float) -> str:
    """Return about 120 positive numerals, of 1 to 20 digits."""
    return "\n".join(
        random.choice("12") + "".join(random.choices(DIGITS, k=random.randrange(20)))
        for _ in range(max(3, round(120 * scale)))
    )
