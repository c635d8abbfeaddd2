"""Any rectangle of `>`, `v` and `.`."""

from math import sqrt
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(140, 140), characters=(19_000, 19_000))


def check(text: str) -> None:
    """Refuse a ragged map, or one with other symbols."""
    parse_grid(read_lines(text), ">v.")


def generate(random: Random, scale: float) -> str:
    """Return a map that is half empty, a little wider than tall, and sure to jam."""
    height = max(4, round(137 * sqrt(scale)))
    width = height + 2
    rows = [random.choices(">v..", k=width) for _ in range(height)]
    # A closed chain, each facing the next, can't move. It blocks every row and column.
    x, y = random.randrange(width), random.randrange(height)
    for symbol in random.sample(">" * width + "v" * height, width + height):
        rows[y % height][x % width] = symbol
        x, y = (x + 1, y) if symbol == ">" else (x, y + 1)
    return "\n".join(map("".join, rows))
