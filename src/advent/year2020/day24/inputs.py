"""Lines of the steps `e`, `se`, `sw`, `w`, `nw` and `ne`. At most 1,000 days."""

from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines
from advent.year2020.day24 import STEPS

REAL_SIZE = Size(lines=(350, 410), characters=(11_000, 13_000))
CONSTANTS = {"days": Constant("How many days the tiles are flipped for")}
TRIAL_CONSTANTS = {"days": 10}
MAX_DAYS = 1_000
DETOURS = ("e", "w"), ("ne", "sw"), ("nw", "se"), ("e", "sw", "nw"), ("w", "se", "ne")


def check(text: str) -> None:
    """Refuse a line that isn't a route."""
    check_lines(text, "(?:[ns]?[ew])+", "a run of the steps e, se, sw, w, nw and ne")


def check_part2(_text: str, *, days: int) -> None:
    """Refuse too many days, whatever the floor."""
    if days > MAX_DAYS:
        raise InputError(f"over {MAX_DAYS:,} days is too much work")


def generate(random: Random, scale: float) -> str:
    """Return routes of about 20 steps, which end in a compact patch of floor."""
    names, reach = list(STEPS), max(2, round(14 * sqrt(scale)))
    lines = []
    for _ in range(max(8, round(375 * scale))):
        route = random.choices(random.sample(names, 2), k=random.randint(1, reach))
        while len(route) < 19:
            route += random.choice(DETOURS)
        lines.append("".join(random.sample(route, len(route))))
    return "\n".join(lines)
