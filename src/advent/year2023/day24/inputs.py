"""A position and a velocity on each line. Part one takes up to 3,000 hailstones."""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(300, 300), characters=(20_000, 20_000))
CONSTANTS = {
    "low": Constant("The least x and y of the test area", example=7),
    "high": Constant("The greatest x and y of the test area", example=27),
}
MAX_STONES = 3000


def check(text: str) -> None:
    """Refuse a line that isn't a hailstone."""
    vector = r" *-?\d+, *-?\d+, *-?\d+"
    check_lines(text, f"{vector} *@{vector}", "a hailstone like '4, 9, 2 @ -1, 0, 3'")


def check_part1(text: str) -> None:
    """Refuse too many hailstones to try every pair."""
    if text.count("@") > MAX_STONES:
        raise InputError(f"there are more than {MAX_STONES} hailstones")


def generate(random: Random, scale: float) -> str:
    """Return hailstones that one throw hits at different times. None has a speed 0."""
    rock = [
        (random.randrange(2 * 10**14, 35 * 10**13), random.randint(-150, 150))
        for _ in "xyz"
    ]
    lines = []
    for _ in range(min(MAX_STONES, max(5, round(300 * scale)))):
        time = random.randrange(5 * 10**10, 10**12)
        spread = min(600, 19 * 10**13 // time)
        position, velocity = [], []
        for start, speed in rock:
            while (own := speed + random.randint(-spread, spread)) in (0, speed):
                pass
            position.append(start + time * (speed - own))
            velocity.append(own)
        lines.append("{}, {}, {} @ {}, {}, {}".format(*position, *velocity))
    return "\n".join(lines)
