"""One line of digits."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_line

REAL_SIZE = Size(lines=(1, 1), characters=(20_000, 20_000))


def check(text: str) -> None:
    """Refuse anything but one line of digits."""
    read_line(text).match(r"\d+", "a line of digits")


def generate(random: Random, scale: float) -> str:
    """Return a disk map that ends with a file. A gap may be empty, but no file is."""
    count = max(3, round(10_000 * scale))
    pairs = (f"{random.randint(1, 9)}{random.randint(0, 9)}" for _ in range(count))
    return "".join(pairs)[:-1]
