"""One target, with coordinates within ±50,000. Part two takes up to 1,000,000 cells."""

from math import comb, sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_line
from advent.year2021.day17 import parse

REAL_SIZE = Size(lines=(1, 1), characters=(36, 36))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
MAX_COORDINATE = 50_000
MAX_AREA = 1_000_000


def check(text: str) -> None:
    """Refuse anything but one target, the right way round and near enough."""
    line = read_line(text)
    pattern = r"target area: x=(-?\d+)\.\.(-?\d+), y=(-?\d+)\.\.(-?\d+)"
    left, right, bottom, top = edges = line.ints(
        pattern, "'target area: x=A..B, y=C..D'"
    )
    if left > right or bottom > top:
        raise line.error("ranges that go from low to high")
    if max(map(abs, edges)) > MAX_COORDINATE:
        raise line.error(f"coordinates within {MAX_COORDINATE:,} of the launcher")


def check_part2(text: str) -> None:
    """Refuse a target with too many cells, since each is hit by a shot of its own."""
    left, right, bottom, top = parse(text)
    if (right - left + 1) * (top - bottom + 1) > MAX_AREA:
        raise InputError(f"the target has over {MAX_AREA:,} cells")


def generate(random: Random, scale: float) -> str:
    """Return a target below and to the right, with a column where a probe stalls."""

    def length(low: int, high: int) -> int:
        return max(1, round(random.randint(low, high) * sqrt(scale)))

    near = length(100, 260)
    stall = next(x for speed in range(near + 3) if (x := comb(speed, 2)) > near)
    left, right = stall - length(5, 25), stall + length(10, 25)
    top = -1 - length(50, 100)
    return f"target area: x={left}..{right}, y={top - length(25, 50)}..{top}"
