"""A map of at most 500 cells a side, with one `S`. Part two needs a square one."""

from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(130, 130), characters=(17_000, 17_000))
CONSTANTS = {
    "steps": Constant("How many steps the elf takes", example1=6, example2=5000)
}
MAX_SIDE = 500


def check(text: str) -> None:
    """Refuse a map that is ragged or too large, or that hasn't exactly one start."""
    rows = parse_grid(read_lines(text), ".#S")
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise InputError(f"the map is more than {MAX_SIDE} cells across")
    if (starts := text.count("S")) != 1:
        raise InputError(f"expected one S, found {starts}")


def check_part2(text: str) -> None:
    """Refuse a map that isn't square."""
    rows = text.split()
    if len(rows) != len(rows[0]):
        raise InputError(
            f"the map must be square, and is {len(rows[0])} by {len(rows)}"
        )


def generate(random: Random, scale: float) -> str:
    """Return a map with a central start, and clear edges, lanes and diamond."""
    half = min(MAX_SIDE // 2 - 1, max(5, round(65 * sqrt(scale))))

    def symbol(x: int, y: int) -> str:
        clear = x in (0, half) or y in (0, half) or abs(x + y - half) <= half // 20
        return "S" if x == y == 0 else "." if clear or random.random() > 0.16 else "#"

    offsets = [abs(n) for n in range(-half, half + 1)]
    return "\n".join("".join(symbol(x, y) for x in offsets) for y in offsets)
