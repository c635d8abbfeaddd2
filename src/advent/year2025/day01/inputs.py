"""One turn to a line. Its number of clicks may have up to 100 digits."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2025.day01 import DIAL, START

REAL_SIZE = Size(lines=(4100, 4500), characters=(17_000, 18_000))


def check(text: str) -> None:
    """Refuse a line that is no turn."""
    check_lines(text, r"[LR]\d+", "a turn like L25")


def generate(random: Random, scale: float) -> str:
    """Return about 4,300 turns. Many end on 0, and none is a whole number of laps."""
    dial, lines = START, []
    for _ in range(max(5, round(4300 * scale))):
        side, sign = random.choice([("L", -1), ("R", 1)])
        to_zero = -sign * dial % DIAL
        length = to_zero if dial and random.random() < 0.33 else random.randint(1, 99)
        if random.random() < 0.19:
            length += DIAL * random.randint(1, 9)
        dial = (dial + sign * length) % DIAL
        lines.append(f"{side}{length}")
    return "\n".join(lines)
