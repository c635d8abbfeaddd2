"""Any number of lines, each with one of `ABC`, a space and one of `XYZ`."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(2500, 2500), characters=(10_000, 10_000))


def check(text: str) -> None:
    """Refuse a line that isn't a round."""
    check_lines(text, "[ABC] [XYZ]", "A, B or C, a space, and X, Y or Z")


def generate(random: Random, scale: float) -> str:
    """Return about 2,500 rounds, with some of the nine kinds more common."""
    kinds = [f"{left} {right}" for left in "ABC" for right in "XYZ"]
    weights = [random.randint(1, 20) for _ in kinds]
    return "\n".join(random.choices(kinds, weights, k=max(1, round(2500 * scale))))
