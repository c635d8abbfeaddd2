"""A maze with one start, one end, and walls all round its edge.

Open rooms and loops are allowed, and the start and the end may be anywhere.
"""

from itertools import product
from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.grid import neighbours
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))


def check(text: str) -> None:
    """Refuse a maze that has a gap in its outer wall, or not one start and one end."""
    rows = parse_grid(read_lines(text), "#.SE")
    if set(rows[0] + rows[-1]).union(*(row[0] + row[-1] for row in rows)) != {"#"}:
        raise InputError("the maze must have walls all round its edge")
    if text.count("S") != 1 or text.count("E") != 1:
        raise InputError("the maze must have exactly one 'S' and one 'E'")


def generate(random: Random, scale: float) -> str:
    """Return narrow corridors with some loops, from bottom left to top right."""
    rooms = max(3, round(70 * sqrt(scale)))
    rows = [["#"] * (2 * rooms + 1) for _ in range(2 * rooms + 1)]
    free, path = set(product(range(rooms), repeat=2)) - {(0, 0)}, [(0, 0)]
    while path:
        x, y = path[-1]
        rows[2 * y + 1][2 * x + 1] = "."
        if onward := [room for room in neighbours((x, y)) if room in free]:
            free.remove(room := random.choice(onward))
            rows[y + room[1] + 1][x + room[0] + 1] = "."
            path.append(room)
        else:
            path.pop()
    for x, y in product(range(1, 2 * rooms), repeat=2):
        if (x + y) % 2 and random.random() < 0.11:
            rows[y][x] = "."
    rows[-2][1], rows[1][-2] = "S", "E"
    return "\n".join(map("".join, rows))
