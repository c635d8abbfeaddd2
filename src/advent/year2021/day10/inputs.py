"""Lines of 1 to 1,000 brackets, of the four kinds."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2021.day10 import CLOSERS

REAL_SIZE = Size(lines=(90, 110), characters=(9_100, 11_000))


def check(text: str) -> None:
    """Refuse a line that is too long, or that has anything but brackets."""
    check_lines(text, r"[][(){}<>]{1,1000}", "1 to 1,000 of the brackets ()[]{}<>")


def random_line(random: Random, length: int, corrupted: bool) -> str:
    """Return a line whose first chunk never closes, with at most 15 chunks open."""
    line: list[str] = []
    stack: list[str] = []
    closings: list[int] = []
    while len(line) < length or not closings:
        if len(stack) > 1 and random.random() < (len(stack) / 15) ** 4:
            closings.append(len(line))
            line.append(stack.pop())
        else:
            line.append(random.choice("([{<"))
            stack.append(CLOSERS[line[-1]])
    if corrupted:
        place = random.choice(closings)
        line[place] = random.choice(")]}>".replace(line[place], ""))
    return "".join(line)


def generate(random: Random, scale: float) -> str:
    """Return about 100 lines. Half are corrupted, and an odd number incomplete."""
    kinds = [True, False] * (round(48 * scale) | 1)
    random.shuffle(kinds)
    return "\n".join(random_line(random, random.randint(90, 110), k) for k in kinds)
