"""At least two boxes, with unsigned coordinates of up to nine digits.

That keeps squared distances within 64 bits.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(1000, 1000), characters=(18_000, 18_000))
CONSTANTS = {
    "connections": Constant(
        "How many of the closest pairs of boxes are connected", example=10
    )
}


def check(text: str) -> None:
    """Refuse anything but a list of two or more positions."""
    check_lines(text, r"\d{1,9},\d{1,9},\d{1,9}", "a box like '40,7,215'")
    if (count := len(text.splitlines())) < 2:
        raise InputError(f"expected at least 2 boxes, found {count}")


def generate(random: Random, scale: float) -> str:
    """Return boxes that are scattered evenly through a cube, if there are enough."""
    count = max(90, round(1000 * scale))
    # Fewer boxes go in three clusters, or 1,000 connections would leave one circuit.
    corners, side = ([0], 100_000) if count >= 600 else ([0, 40_000, 80_000], 20_000)
    starts = (corners[box % len(corners)] for box in range(count))
    boxes = ([start + random.randrange(side) for _ in "xyz"] for start in starts)
    return "\n".join(f"{x},{y},{z}" for x, y, z in boxes)
