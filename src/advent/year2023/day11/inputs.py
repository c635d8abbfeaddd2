"""Any rectangle of `#` and `.`."""

from math import sqrt
from random import Random

from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))
CONSTANTS = {
    "factor": Constant("How many rows or columns each empty one becomes", example=100)
}


def check(text: str) -> None:
    """Refuse an image that is ragged, or that has other symbols."""
    parse_grid(read_lines(text), ".#")


def generate(random: Random, scale: float) -> str:
    """Return a square image of about 440 galaxies, with a few empty lines each way."""
    side = max(8, round(140 * sqrt(scale)))
    xs, ys = (random.sample(range(side), side - 1 - side // 50) for _ in "xy")
    rows = [["."] * side for _ in range(side)]
    for _ in range(max(4, round(445 * scale))):
        rows[random.choice(ys)][random.choice(xs)] = "#"
    return "\n".join(map("".join, rows))
