"""Lines like `1,4 -> 6,4`, with coordinates from 0 to 10,000.

Part one skips every slanted line, and part two refuses one that isn't at 45°.
"""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines

REAL_SIZE = Size(lines=(500, 500), characters=(9200, 9300))
MAX_COORDINATE = 10_000


def check(text: str) -> None:
    """Refuse a line of another form, or one that is too far out."""
    check_lines(text, r"\d+,\d+ -> \d+,\d+", "a line like '1,4 -> 6,4'")
    if re.search(r"\d{5}", text):
        for line in read_lines(text):
            if max(map(int, re.findall(r"\d+", line.text))) > MAX_COORDINATE:
                raise line.error(f"coordinates of at most {MAX_COORDINATE}")


def check_part2(text: str) -> None:
    """Refuse a line that misses the grid points between its ends."""
    numbers = map(int, text.replace("->", " ").replace(",", " ").split())
    for x1, y1, x2, y2 in zip(numbers, numbers, numbers, numbers, strict=True):
        if x1 != x2 and y1 != y2 and abs(x2 - x1) != abs(y2 - y1):
            raise InputError(f"{x1},{y1} -> {x2},{y2} slants, but not at 45 degrees")


def generate(random: Random, scale: float) -> str:
    """Return about 500 lines below 1,000: rows, columns and diagonals, equally many."""
    places = range(10, 10 + max(10, round(980 * min(scale, 1))))
    lines: list[str] = []
    while len(lines) < max(6, round(500 * scale)):
        x1, x2 = random.sample(places, 2)
        y1, y2 = random.sample(places, 2)
        diagonal = y1 + random.choice([-1, 1]) * (x2 - x1)
        x2, y2 = [(x2, y1), (x1, y2), (x2, diagonal)][len(lines) % 3]
        if y2 in places:
            lines.append(f"{x1},{y1} -> {x2},{y2}")
    random.shuffle(lines)
    return "\n".join(lines)
