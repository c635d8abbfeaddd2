"""A rectangle of lower-case letters, with one `S` and one `E`."""

from itertools import product
from math import sqrt
from random import Random
from string import ascii_lowercase

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2022.day12 import HEIGHTS, Square

REAL_SIZE = Size(lines=(41, 41), characters=(5900, 6700))


def check(text: str) -> None:
    """Refuse a ragged map, and one without exactly one start and one end."""
    parse_grid(read_lines(text), "".join(HEIGHTS))
    if text.count("S") != 1 or text.count("E") != 1:
        raise InputError("expected exactly one 'S' and one 'E' on the map")


def spiral() -> list[Square]:
    """Return a 7 by 7 block's squares, winding in from its top left corner."""
    squares, (x, y), (dx, dy) = [], (-1, 0), (1, 0)
    for length in 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1:
        for _ in range(length):
            x, y = x + dx, y + dy
            squares.append((x, y))
        dx, dy = -dy, dx
    return squares


def generate(random: Random, scale: float) -> str:
    """Return a plain of `c` with pits, `b` in column 1 only, and a spiral hill."""
    width, height = max(16, round(155 * sqrt(scale))), max(9, round(41 * sqrt(scale)))
    thickness = max(1, height // 13)
    left, top = width - 8 * thickness, (height - 7 * thickness) // 2
    rows = [list("ab".ljust(width, "c")) for _ in range(height)]
    for _ in range(width * height // 60):
        x, y = random.randrange(2, width), random.randrange(height)
        for dx, dy in product(range(random.randint(2, 7)), repeat=2):
            if x + dx < width and y + dy < height and random.random() < 0.9:
                rows[y + dy][x + dx] = "a"
    # A winding track between the pits makes sure that the hill can be reached.
    y = height // 2
    for x in range(2, left):
        bend = min(height - 1, max(0, y + random.randint(-2, 2)))
        ends = y, (y := top if x == left - 1 else bend)
        for row in rows[min(ends) : max(ends) + 1]:
            row[x] = "c"
    for n, (across, down) in enumerate(spiral()):
        for dx, dy in product(range(thickness), repeat=2):
            x, y = left + across * thickness + dx, top + down * thickness + dy
            rows[y][x] = ascii_lowercase[2 + (23 * n + 24) // 48]
    rows[top + 7 * thickness // 2][left + 7 * thickness // 2] = "E"
    rows[height // 2][0] = "S"
    return "\n".join(map("".join, rows))
