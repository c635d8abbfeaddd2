"""One motion to a line, with at most 500,000 steps in all."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines

REAL_SIZE = Size(lines=(2000, 2000), characters=(8400, 8400))
MAX_STEPS = 500_000


def check(text: str) -> None:
    """Refuse a line that is no motion, and a path that is too long to store."""
    check_lines(text, r"[LRUD] \d+", "a motion like 'U 3'")
    if sum(map(int, text.split()[1::2])) > MAX_STEPS:
        steps = 0
        for line in read_lines(text):
            steps += int(line.text[2:])
            if steps > MAX_STEPS:
                raise line.error(f"at most {MAX_STEPS:,} steps in all")


def generate(random: Random, scale: float) -> str:
    """Return 2,000 motions, of which the longest grow from 2 steps to 19."""
    count = max(10, round(2000 * scale))
    return "\n".join(
        f"{random.choice('LRUD')} {random.randint(1, 2 + 18 * line // count)}"
        for line in range(count)
    )
