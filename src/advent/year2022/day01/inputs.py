"""Blocks of whole numbers that aren't negative. Part two needs three blocks."""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(2300, 2300), characters=(10_000, 11_000))


def check(text: str) -> None:
    """Refuse a line that is neither blank nor a number."""
    check_lines(text, r"\d*", "a number of calories")


def check_part2(text: str) -> None:
    """Refuse an input with too few elves."""
    if (elves := text.count("\n\n") + 1) < 3:
        raise InputError(f"part two needs three elves, and the input has {elves}")


def generate(random: Random, scale: float) -> str:
    """Return about 250 elves. Those with fewer snacks have larger ones."""
    elves = []
    for _ in range(max(4, round(250 * scale))):
        count = random.randint(1, 15)
        snacks = [random.randint(1000, 72_000 // count + 1500) for _ in range(count)]
        elves.append("\n".join(map(str, snacks)))
    return "\n\n".join(elves)
