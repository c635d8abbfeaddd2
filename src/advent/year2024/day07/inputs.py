"""Equations of whole numbers, zero included.

An equation has at most 100 numbers after its colon, where real ones have up to 12. Each
one can triple the time and memory of the taught solution, so long equations need the
fast method, and the working takes at most 15.
"""

from operator import add, mul
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2024.day07 import Operators, concatenate

REAL_SIZE = Size(lines=(850, 850), characters=(24_000, 25_000))


def check(text: str) -> None:
    """Refuse a line that isn't an equation, or has too many numbers."""
    expected = "an equation like '20: 2 3 4', with at most 100 numbers after the colon"
    check_lines(text, r"\d+:(?: \d+){1,100}", expected)


def generate(random: Random, scale: float) -> str:
    """Return equations with no zeros, and few enough digits to fit in 64 bits."""
    lines = []
    for _ in range(max(4, round(850 * scale))):
        widths = [1] * random.randint(3, 12 if scale >= 0.5 else 7)
        for _ in range(min(6, 15 - len(widths))):
            place = random.randrange(len(widths))
            widths[place] = min(3, widths[place] + 1)
        numbers = [random.randrange(10 ** (width - 1), 10**width) for width in widths]
        operators: Operators = [add, mul, concatenate]
        target, operators = numbers[0], operators[: random.randint(2, 3)]
        for number in numbers[1:]:
            target = random.choice(operators)(target, number)
        target += random.choice((0, random.randint(1, 99)))
        lines.append(f"{target}: {' '.join(map(str, numbers))}")
    return "\n".join(lines)
