"""Up to 10,000 ratings, one to a line, which form one chain. Steps of 2 are allowed."""

from itertools import accumulate, pairwise
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2020.day10 import parse

REAL_SIZE = Size(lines=(97, 100), characters=(320, 350))
MAX_ADAPTERS = 10_000  # Python won't print an answer of over 4,300 digits.


def check(text: str) -> None:
    """Refuse ratings that don't all fit in one chain."""
    check_lines(text, r"\d+", "a rating like 12")
    chain = parse(text)
    if len(chain) - 2 > MAX_ADAPTERS:
        raise InputError(f"there are over {MAX_ADAPTERS:,} adapters")
    for low, high in pairwise(chain):
        if not 1 <= high - low <= 3:
            raise InputError(f"the chain can't step from {low} to {high} jolts")


def generate(random: Random, scale: float) -> str:
    """Return ratings with no step of 2, and at most four steps of 1 in a row."""
    steps = [1] * random.randint(1, 4)
    while len(steps) < max(5, 97 * scale):
        [ones] = random.choices(range(5), weights=[5, 2, 3, 3, 6])
        steps += [3, *[1] * ones]
    ratings = list(accumulate(steps))
    random.shuffle(ratings)
    return "\n".join(map(str, ratings))
