"""Up to 1,000 blueprints with positive costs, for up to 60 minutes.

A blueprint may be wrapped over several lines.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import read_lines

REAL_SIZE = Size(lines=(30, 30), characters=(4800, 4800))
CONSTANTS = {"minutes": Constant("How many minutes there are to open geodes")}
TRIAL_CONSTANTS = {"minutes": 20}
MAX_BLUEPRINTS = 1_000
MAX_MINUTES = 60
FORM = (
    "Blueprint {}: Each ore robot costs {} ore. Each clay robot costs {} ore."
    " Each obsidian robot costs {} ore and {} clay."
    " Each geode robot costs {} ore and {} obsidian."
)


def mend(text: str) -> str:
    """Return the text with each blueprint on one line."""
    lines = [line.strip() for line in text.splitlines()]
    return "\n".join(filter(None, lines)).replace("\nEach", " Each")


def check(text: str) -> None:
    """Refuse a malformed blueprint, a free robot, and too many blueprints."""
    lines = read_lines(text)
    if len(lines) > MAX_BLUEPRINTS:
        raise InputError(f"expected at most {MAX_BLUEPRINTS:,} blueprints")
    pattern = FORM.replace(".", r"\.").replace("{}", r"([1-9]\d*)")
    for line in lines:
        line.match(
            pattern, "'Blueprint N:' and the costs of four robots, all above zero"
        )


def check_part1(_text: str, *, minutes: int = 24) -> None:
    """Refuse too long a search."""
    if minutes > MAX_MINUTES:
        raise InputError(f"the search is limited to {MAX_MINUTES} minutes")


def check_part2(text: str, *, minutes: int = 32) -> None:
    """Refuse too long a search."""
    check_part1(text, minutes=minutes)


def generate(random: Random, scale: float) -> str:
    """Return 30 blueprints with costs of 2 to 4 ore, and up to 20 of the others."""
    lines = []
    for number in range(1, max(3, round(30 * scale)) + 1):
        a, b, c, d = random.choices([2, 3, 4], [2, 3, 5], k=4)
        clay, obsidian = random.randint(5, 20), random.randint(7, 20)
        lines.append(FORM.format(number, a, b, c, clay, d, obsidian))
    return "\n".join(lines)
