"""A cube on each line. In part two, the box around them may have 500,000 cells.

The cubes needn't touch, and coordinates may be negative. A repeated cube counts once.
"""

from itertools import product
from math import dist, prod
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2022.day18 import bounding_box, parse

REAL_SIZE = Size(lines=(2000, 2800), characters=(15_000, 22_000))
MAX_VOLUME = 500_000


def check(text: str) -> None:
    """Refuse a line that isn't three numbers."""
    check_lines(text, r"-?\d+,-?\d+,-?\d+", "a cube like '4,0,7'")


def check_part2(text: str) -> None:
    """Refuse cubes that are too far apart to flood the space between them."""
    if prod(side.stop - side.start for side in bounding_box(parse(text))) > MAX_VOLUME:
        raise InputError(f"the box around the cubes has over {MAX_VOLUME:,} cells")


def generate(random: Random, scale: float) -> str:
    """Return a rough, hollow ball, whose coordinates run from 0 to about 21."""
    side = max(5, round(22 * scale ** (1 / 3)))
    centre, cubes = [(side - 1) / 2] * 3, []
    for cube in product(range(side), repeat=3):
        off_shell = abs(dist(cube, centre) / side - 0.355)
        if off_shell < random.uniform(0.035, 0.135):
            cubes.append(cube)
    random.shuffle(cubes)
    return "\n".join(f"{x},{y},{z}" for x, y, z in cubes)
