"""Square tiles of one size and with different IDs, which make a square of 4 to 1,600.

The outer edges must match no other tile, so that there are exactly four corners.
"""

from itertools import product
from math import isqrt, sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_blocks
from advent.year2020.day20 import MONSTER, orientations

REAL_SIZE = Size(lines=(1700, 1700), characters=(18_000, 18_000))
MAX_TILES = 1_600


def check(text: str) -> None:
    """Refuse a malformed tile, and tiles that couldn't make a square."""
    blocks, numbers = read_blocks(text), set()
    for heading, *rows in blocks:
        numbers.update(heading.ints(r"Tile (\d+):", "a heading like 'Tile 1234:'"))
        if len(rows) < 3 or len(rows) != len(rows[0].text):
            raise heading.error("a square tile below, at least 3 pixels wide")
        parse_grid(rows, "#.")
    count = len(blocks)
    if len(numbers) != count or len(set(map(len, blocks))) != 1:
        raise InputError("the tiles need different IDs and the same size")
    if isqrt(count) ** 2 != count or not 4 <= count <= MAX_TILES:
        raise InputError(f"expected a square of 4 to {MAX_TILES} tiles, found {count}")


def random_borders(random: Random, side: int, size: int) -> dict[Point, str]:
    """Return the lines between the tiles. No edge is a palindrome or has a twin."""
    lines = range(0, side * (size - 1) + 1, size - 1)
    crossings = random.sample(list(product(lines, lines)), len(lines) ** 2)
    # With half of the crossings lit, no kind of edge runs out.
    pixels = {point: "#."[index % 2] for index, point in enumerate(crossings)}
    taken: set[str] = set()
    for line, start, across in product(lines, lines[:-1], (False, True)):
        points = [
            (n, line) if across else (line, n) for n in range(start, start + size)
        ]
        edge = ""
        while edge == edge[::-1] or edge in taken:
            pixels |= {point: random.choice("#.") for point in points[1:-1]}
            edge = "".join(pixels[point] for point in points)
        taken |= {edge, edge[::-1]}
    return pixels


def random_sea(random: Random, width: int) -> set[Point]:
    """Return the lit pixels of an image, with upright monsters that don't overlap."""
    lit = {(x, y) for x in range(width) for y in range(width) if random.random() < 0.18}
    offsets, taken = find_points(MONSTER, "#"), set[Point]()
    for _ in range(width * width // 200):
        x, y = random.randrange(1, width - 20), random.randrange(1, width - 3)
        box = set(product(range(x, x + 20), range(y, y + 3)))
        if taken.isdisjoint(box):
            taken |= box
            lit |= {(x + dx, y + dy) for dx, dy in offsets}
    return lit


def generate(random: Random, scale: float) -> str:
    """Return a shuffled jigsaw in which every edge is different."""
    side = min(max(3, round(12 * sqrt(scale))), isqrt(MAX_TILES))
    size = 10 if side <= 12 else 14  # Ten pixels give too few edges for more tiles.
    pixels, sea = (
        random_borders(random, side, size),
        random_sea(random, side * (size - 2)),
    )
    inside = [n for n in range(side * (size - 1)) if n % (size - 1)]
    for (x, column), (y, row) in product(enumerate(inside), repeat=2):
        pixels[column, row] = "#" if (x, y) in sea else "."
    spans = [range(n * (size - 1), n * (size - 1) + size) for n in range(side)]
    numbers, blocks = random.sample(range(1000, 4000), side * side), []
    for number, (xs, ys) in zip(numbers, product(spans, spans), strict=True):
        tile = tuple("".join(pixels[x, y] for x in xs) for y in ys)
        blocks.append(
            "\n".join([f"Tile {number}:", *random.choice(orientations(tile))])
        )
    return "\n\n".join(random.sample(blocks, len(blocks)))
