"""Ranges with commas between them, which may be wrapped over several lines.

IDs have up to 100 digits, and ranges may overlap. The working is shown for up to
25,000,000 IDs.
"""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.intervals import parse_span
from advent.toolkit.parsing import Line

REAL_SIZE = Size(lines=(1, 1), characters=(490, 510))


def mend(text: str) -> str:
    """Return a wrapped list as one line."""
    return "".join(text.splitlines()) + "\n"


def check(text: str) -> None:
    """Refuse an item that is no range, or that runs backwards."""
    for item in text.rstrip().split(","):
        parse_span(Line(1, item))


def generate(random: Random, scale: float) -> str:
    """Return about 35 separate ranges, each around an ID that repeats a block."""
    ranges = [(1, random.randint(12, 21))]
    reach = max(20, round(110_000 * min(scale, 1)))
    while len(ranges) < max(3, round(35 * scale)):
        length = random.choice([2, 3, 4, 5, 6, 6, 6, 7, 8, 8, 9, 10, 10])
        size = random.choice([n for n in range(1, length) if length % n == 0])
        centre = int(
            str(random.randrange(10 ** (size - 1), 10**size)) * (length // size)
        )
        below, above = (random.randint(1, min(reach, centre // 4)) for _ in range(2))
        first, last = centre - below, min(centre + above, 10**10 - 1)
        if all(last < low or high < first for low, high in ranges):
            ranges.append((first, last))
    random.shuffle(ranges)
    return ",".join(f"{first}-{last}" for first, last in ranges)
