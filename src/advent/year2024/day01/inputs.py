"""Two whole numbers to a line, with spaces between them."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(1000, 1000), characters=(14_000, 14_000))


def check(text: str) -> None:
    """Refuse a line that isn't two numbers."""
    check_lines(text, r"\d+ +\d+", "two numbers")


def generate(random: Random, scale: float) -> str:
    """Return five-digit IDs. Those on the left differ, and a few recur on the right."""
    count = min(90_000, max(3, round(1000 * scale)))
    left = random.sample(range(10_000, 100_000), count)
    common = random.sample(left, count // 25 + 1)
    right = [
        random.choice(common)
        if random.random() < 0.45
        else random.randint(10**4, 99_999)
        for _ in left
    ]
    return "\n".join(f"{a}   {b}" for a, b in zip(left, right, strict=True))
