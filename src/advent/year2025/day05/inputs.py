"""Ranges, a blank line, and IDs. Numbers have up to 100 digits.

Ranges may overlap, nest or repeat. An ID that is listed twice counts twice.
"""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.intervals import parse_span
from advent.toolkit.parsing import read_sections

REAL_SIZE = Size(lines=(1200, 1200), characters=(21_000, 22_000))


def check(text: str) -> None:
    """Refuse anything but a section of ranges and a section of IDs."""
    ranges, ids = read_sections(text, "the ranges", "the IDs")
    for line in ranges:
        parse_span(line)
    for line in ids:
        line.match(r"(\d+)", "an ID like 27")


def generate(random: Random, scale: float) -> str:
    """Return wide ranges, some of which nest, repeat, share an end or hold one ID."""
    top, count = 560 * 10**12, max(2, round(92 * scale))
    ranges = []
    for _ in range(count):
        a = random.randrange(top // 500, top)
        b, c, d = sorted(a + random.randrange(2 * top // count) for _ in range(3))
        ranges += [(a, c), random.choice([(b, d), (c, d), (b, b), (c, c), (a, c)])]
    random.shuffle(ranges)
    stock = [random.randrange(top) for _ in range(max(4, round(1000 * scale)))]
    return "\n".join([*(f"{a}-{b}" for a, b in ranges), "", *map(str, stock)])
