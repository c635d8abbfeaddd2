"""Paths of level and upright pieces, with coordinates up to 1,000, off the source."""

import re
from itertools import cycle, pairwise
from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.year2022.day14 import SOURCE, Cell, parse

REAL_SIZE = Size(lines=(150, 170), characters=(21_000, 27_000))
MAX_COORDINATE = 1000


def check(text: str) -> None:
    """Refuse a path that is malformed, slanted, too far out or over the source."""
    distinct = {line.text: line for line in reversed(read_lines(text))}
    for line in sorted(distinct.values()):
        line.match(
            r"(\d+,\d+(?: -> \d+,\d+)+)", "a path like '499,3 -> 499,5 -> 502,5'"
        )
        numbers = [int(number) for number in re.findall(r"\d+", line.text)]
        if max(numbers) > MAX_COORDINATE:
            raise line.error(f"coordinates of at most {MAX_COORDINATE}")
        pieces = pairwise(zip(numbers[::2], numbers[1::2], strict=True))
        if any(x0 != x1 and y0 != y1 for (x0, y0), (x1, y1) in pieces):
            raise line.error("only horizontal and vertical pieces")
        if 0 in numbers and SOURCE in parse(line.text):
            raise InputError("the source of the sand is inside rock")


def structure(random: Random, kind: str, left: int, top: int) -> list[list[Cell]]:
    """Return the paths of a structure up to 17 cells wide and 11 tall, with repeats."""
    right, base = left + 2 * random.randint(5, 8), top + random.randint(7, 10)
    if kind == "cup":
        return [[(left, top + 3), (left, base), (right, base), (right, top + 3)]] * 8
    if kind == "comb":
        path = []
        for x in range(left, right + 1, 2):
            path += [(x, base), (x, random.randrange(top, base)), (x, base)]
        return [path] * 24
    starts = [
        (6 - 3 * row + 6 * n, 3 * row) for row in range(3) for n in range(row + 1)
    ]
    return [[(left + x, top + y), (left + x + 4, top + y)] for x, y in starts]


def generate(random: Random, scale: float) -> str:
    """Return cups, combs and ledges, each under the edge of the one above it."""
    paths, left = [], SOURCE[0] - random.randint(4, 7)
    kinds = cycle(random.sample(["cup", "comb", "ledges"], 3))
    for top in range(13, max(14, round(165 * sqrt(scale))), 13):
        paths += structure(random, next(kinds), left, top)
        left += random.choice([-6, -5, -4, 4])
    random.shuffle(paths)
    return "\n".join(" -> ".join(f"{x},{y}" for x, y in path) for path in paths)
