"""Each line has 2 to 100 whole numbers, with single spaces between them."""

from itertools import accumulate
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(1000, 1000), characters=(19_000, 19_000))


def check(text: str) -> None:
    """Refuse a line that isn't a report, or is too long to try every removal."""
    expected = "two or more levels, like '4 6 7', and at most 100"
    check_lines(text, r"\d+(?: \d+){1,99}", expected)


def generate(random: Random, scale: float) -> str:
    """Return reports of five to eight levels below 100, with up to two faults each."""
    lines = []
    for _ in range(max(3, round(1000 * scale))):
        steps = random.choices((1, 2, 3), k=random.randint(4, 7))
        for _ in range(random.choice((0, 0, 1, 2, 2))):
            steps[random.randrange(len(steps))] = random.choice((-3, -1, 0, 4, 6))
        levels = list(accumulate(steps, initial=random.randint(7, 72)))
        lines.append(" ".join(map(str, levels[:: random.choice((1, -1))])))
    return "\n".join(lines)
