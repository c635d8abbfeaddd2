"""Robots whose numbers have up to nine digits, on a floor of up to 1,000 a side."""

import re
from itertools import product
from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines

REAL_SIZE = Size(lines=(500, 500), characters=(8300, 8300))
CONSTANTS = {
    "width": Constant("How many tiles wide the space is", example=11),
    "height": Constant("How many tiles tall the space is", example=7),
    "seconds": Constant("How many seconds the robots move for"),
}
MAX_SIDE = 1000


def check(text: str) -> None:
    """Refuse a line that isn't a robot."""
    pattern = r"p=\d{1,9},\d{1,9} v=-?\d{1,9},-?\d{1,9}"
    check_lines(text, pattern, "a robot like 'p=5,1 v=-2,7'")


def check_part1(text: str, *, width: int, height: int) -> None:
    """Refuse a floor that is too large, or that a robot starts outside."""
    if max(width, height) > MAX_SIDE:
        raise InputError(f"the floor's sides may be at most {MAX_SIDE:,}")
    starts = re.findall(r"p=(\d+),(\d+)", text)
    if any(int(x) >= width or int(y) >= height for x, y in starts):
        raise InputError(f"a robot starts outside the floor of {width} by {height}")


def check_part2(text: str, *, width: int, height: int) -> None:
    """Refuse what part one does."""
    check_part1(text, width=width, height=height)


def framed_tree(tall: int) -> list[Point]:
    """Return a triangle on a trunk, in a border whose top left corner is (0, 0)."""
    middle, bottom = tall // 2 + 5, tall + 11
    reaches = dict(enumerate([y // 2 for y in range(tall)] + [1, 1, 1], 5))
    return [
        (x, y)
        for x, y in product(range(2 * middle + 1), range(bottom + 1))
        if x in (0, 2 * middle)
        or y in (0, bottom)
        or abs(x - middle) <= reaches.get(y, -1)
    ]


def generate(random: Random, scale: float) -> str:
    """Return robots that draw a tree with no overlap. The floor suits 500 at most."""
    scale = min(scale, 1)
    tree = framed_tree(max(9, round(21 * sqrt(scale))))
    left, top = random.randrange(70), random.randrange(70)
    tiles = [(left + x, top + y) for x, y in tree]
    spare = [
        (x, y)
        for x, y in product(range(101), range(103))
        if not (left <= x <= tiles[-1][0] and top <= y <= tiles[-1][1])
    ]
    tiles += random.sample(spare, round(len(tree) * 146 / 354))
    random.shuffle(tiles)
    seconds = 110 + round(random.randrange(5000, 9000) * scale)
    lines = []
    for x, y in tiles:
        vx, vy = (random.choice((-1, 1)) * random.randint(1, 99) for _ in "xy")
        start = f"{(x - vx * seconds) % 101},{(y - vy * seconds) % 103}"
        lines.append(f"p={start} v={vx},{vy}")
    return "\n".join(lines)
