"""Steps whose ranges go from low to high.

Cuboids may overlap in any way, and may straddle the edge of part one's region.
"""

import re
from math import hypot
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines

REAL_SIZE = Size(lines=(420, 420), characters=(21_000, 21_000))
STEP_FORM = r"(?:on|off) x={0},y={0},z={0}".format(r"-?\d+\.\.-?\d+")


def check(text: str) -> None:
    """Refuse a line that isn't a step, or that has a range running backwards."""
    check_lines(text, STEP_FORM, "a step like 'on x=1..4,y=-2..0,z=3..3'")
    for index, (first, last) in enumerate(re.findall(r"=(-?\d+)\.\.(-?\d+)", text)):
        if int(first) > int(last):
            raise read_lines(text)[index // 3].error("ranges that go from low to high")


def write_step(on: bool, ranges: list[tuple[int, int]]) -> str:
    """Return the line for a step, from the first and last coordinate on each axis."""
    x, y, z = (f"{first}..{last}" for first, last in ranges)
    return f"{'on' if on else 'off'} x={x},y={y},z={z}"


def generate(random: Random, scale: float) -> str:
    """Return up to 20 cuboids in the region, and about 400 on a sphere far outside."""
    lines = []
    for number in range(min(20, max(2, round(20 * scale)))):
        on = number < 10 or number % 2 == 1
        sides = [random.randint(44, 54) if on else random.randint(9, 19) for _ in "xyz"]
        firsts = [random.randint(-49, 49 - side) for side in sides]
        ranges = [(a, a + side) for a, side in zip(firsts, sides, strict=True)]
        lines.append(write_step(on, ranges))
    count = max(2, round(400 * scale))
    # The sphere's area follows the count, so cuboids are as crowded at any scale.
    radius = 80_000 * max(0.2, scale) ** 0.5
    for number in range(count):
        direction = [random.gauss(0, 1) for _ in "xyz"]
        centre = [round(radius * d / hypot(*direction)) for d in direction]
        ranges = [
            (c - random.randint(1000, 19_000), c + random.randint(1000, 19_000))
            for c in centre
        ]
        if any(first > 50 or last < -50 for first, last in ranges):
            lines.append(
                write_step(2 * number < count or random.random() < 0.5, ranges)
            )
    return "\n".join(lines)
