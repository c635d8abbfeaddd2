"""From 2 to 50,000 whole numbers, exactly one of which is 0. Others may repeat.

Part two's rounds times the count of numbers may be at most 500,000.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines
from advent.year2022.day20 import parse

REAL_SIZE = Size(lines=(5000, 5000), characters=(27_000, 27_000))
CONSTANTS = {
    "key": Constant("The decryption key that multiplies each number"),
    "rounds": Constant("How many times the numbers are mixed"),
}
MAX_NUMBERS = 50_000
MAX_MOVES = 500_000


def check(text: str) -> None:
    """Refuse anything but a list of numbers with one 0."""
    check_lines(text, r"-?\d+", "a whole number")
    numbers = parse(text)
    if not 2 <= len(numbers) <= MAX_NUMBERS:
        raise InputError(f"expected from 2 to {MAX_NUMBERS:,} numbers")
    if numbers.count(0) != 1:
        raise InputError(f"expected exactly one 0, found {numbers.count(0)}")


def check_part2(text: str, *, rounds: int) -> None:
    """Refuse too many rounds."""
    if rounds * len(text.split()) > MAX_MOVES:
        raise InputError(f"the mixing would take over {MAX_MOVES:,} moves")


def generate(random: Random, scale: float) -> str:
    """Return numbers up to twice the list's length either way, many repeated."""
    count = max(7, round(5000 * scale))
    pool = [
        random.choice((-1, 1)) * random.randrange(1, 2 * count) for _ in range(count)
    ]
    numbers = pool[: count * 3 // 4]
    numbers += [0, *random.choices(numbers, k=count - len(numbers) - 1)]
    random.shuffle(numbers)
    return "\n".join(map(str, numbers))
