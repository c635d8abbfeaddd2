"""A rectangle of dots, letters and digits, with at least one dot.

A frequency has at most 50 antennas, where real ones have three or four. In part two,
the number of ordered pairs times the map's longer side may reach ten million. On a map
that has a pair, a `#` marks an antinode, and is read as a dot.
"""

from itertools import combinations
from math import gcd, sqrt
from random import Random
from string import ascii_letters, digits

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(50, 50), characters=(2600, 2600))
FREQUENCIES = digits + ascii_letters
MAX_ANTENNAS = 50
MAX_WORK = 10**7


def group_sizes(text: str) -> list[int]:
    """Return the number of antennas of each frequency."""
    return [text.count(frequency) for frequency in FREQUENCIES]


def mend(text: str) -> str:
    """Return a map without the marks that the puzzle's examples put on antinodes."""
    marked = "#" in text and max(group_sizes(text)) > 1
    return text.replace("#", ".") if marked else text


def check(text: str) -> None:
    """Refuse a ragged map, and one that is more likely to be another day's."""
    parse_grid(read_lines(text), "." + FREQUENCIES)
    doubt = "(is this the right day's input?)"
    if max(group_sizes(text)) > MAX_ANTENNAS:
        raise InputError(f"a frequency has over {MAX_ANTENNAS} antennas {doubt}")
    if "." not in text:
        raise InputError(f"the map has no empty cell {doubt}")


def check_part2(text: str) -> None:
    """Refuse a map whose lines would take too long to walk."""
    rows = text.splitlines()
    pair_count = sum(size * (size - 1) for size in group_sizes(text))
    if pair_count * max(len(rows), len(rows[0])) > MAX_WORK:
        raise InputError("there are too many pairs of antennas for so large a map")


def generate(random: Random, scale: float) -> str:
    """Return clusters of three or four antennas. No gap has a common divisor."""
    side = max(8, round(50 * sqrt(scale)))
    rows, spread = [["."] * side for _ in range(side)], max(5, side // 2)
    for frequency in random.sample(FREQUENCIES, min(55, side * side // 45 + 1)):
        left, top = (random.randint(0, side - spread) for _ in "xy")
        count = random.choice((3, 4, 4, 4))
        for _ in range(2000):
            xs = random.sample(range(left, left + spread), count)
            ys = random.sample(range(top, top + spread), count)
            group = list(zip(xs, ys, strict=True))
            gaps = (gcd(a[0] - b[0], a[1] - b[1]) for a, b in combinations(group, 2))
            if all(g == 1 for g in gaps) and all(rows[y][x] == "." for x, y in group):
                for x, y in group:
                    rows[y][x] = frequency
                break
    return "\n".join(map("".join, rows))
