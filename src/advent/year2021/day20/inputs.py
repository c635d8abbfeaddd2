"""An algorithm of 512 pixels, which may be wrapped over several lines, and an image.

The number of steps times the final area may be up to $10^9$.
"""

from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import parse_grid, read_sections
from advent.year2021.day20 import parse

REAL_SIZE = Size(lines=(100, 100), characters=(11_000, 11_000))
CONSTANTS = {"steps": Constant("How many times the image is enhanced")}
TRIAL_CONSTANTS = {"steps": 6}
MAX_PIXELS = 10**9


def check(text: str) -> None:
    """Refuse an algorithm of the wrong length, or an image that isn't a rectangle."""
    head, body = read_sections(text, "the algorithm", "the image")
    algorithm = "".join(line.match(r"([#.]+)", "only # and .")[0] for line in head)
    if len(algorithm) != 512:
        raise InputError(f"the algorithm has {len(algorithm)} characters, and not 512")
    parse_grid(body, "#.")


def check_part1(text: str, *, steps: int) -> None:
    """Refuse more steps than the image's size allows."""
    rows = parse(text).image.rows
    if steps * (len(rows) + 2 * steps) * (len(rows[0]) + 2 * steps) > MAX_PIXELS:
        raise InputError(f"{steps} steps on this image would take too long")


def check_part2(text: str, *, steps: int) -> None:
    """Refuse more steps than the image's size allows."""
    check_part1(text, steps=steps)


def generate(random: Random, scale: float) -> str:
    """Return an algorithm that makes the background blink, and a square of noise."""
    side = max(3, round(100 * sqrt(scale)))
    middle, *rows = ("".join(random.choices("#.", k=k)) for k in [510] + [side] * side)
    return "\n".join([f"#{middle}.", "", *rows])
