"""One byte to a line, on a grid whose side is at most 500. Bytes may repeat.

Part one needs at least as many bytes as it is told to drop. Part two doesn't assume
that the way is still open after those.
"""

from itertools import product
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.grid import ARROW_STEPS
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines
from advent.year2024.day18 import Cell, distances, parse

REAL_SIZE = Size(lines=(3400, 3400), characters=(20_000, 20_000))
CONSTANTS = {
    "size": Constant(
        "How many positions the memory space has along each side", example=7
    ),
    "fallen": Constant("How many bytes have fallen when you set off", example=12),
}
MAX_SIZE = 500


def check(text: str) -> None:
    """Refuse a line that isn't two coordinates."""
    check_lines(text, r"\d+,\d+", "a place like '3,8'")


def check_part2(text: str, *, size: int) -> None:
    """Refuse a grid that is too large, or that some byte misses."""
    if size > MAX_SIZE:
        raise InputError(f"the grid's side may be at most {MAX_SIZE}")
    if max(map(int, set(text.replace(",", " ").split()))) >= size:
        x, y = next(cell for cell in parse(text) if max(cell) >= size)
        raise InputError(f"the byte {x},{y} is outside a grid of side {size}")


def check_part1(text: str, *, size: int, fallen: int) -> None:
    """Refuse the same, and a list that ends before enough bytes have fallen."""
    check_part2(text, size=size)
    if (count := text.count(",")) < fallen:
        raise InputError(f"expected at least {fallen:,} bytes, found {count:,}")


def maze_walls(random: Random, size: int) -> list[Cell]:
    """Return the walls of a maze that has one way between any two cells."""
    solid, trail = set(product(range(size), range(size))) - {(0, 0)}, [(0, 0)]
    while trail:
        x, y = trail.pop()
        steps = ARROW_STEPS.values()
        if ways := [(i, j) for i, j in steps if (x + 2 * i, y + 2 * j) in solid]:
            dx, dy = random.choice(ways)
            room = x + 2 * dx, y + 2 * dy
            solid -= {(x + dx, y + dy), room}
            trail += [(x, y), room]
    return random.sample(sorted(solid), len(solid))


def generate(random: Random, _scale: float) -> str:
    """Return bytes that build a maze and then fill it. The grid's size is fixed."""
    walls = maze_walls(random, 71)
    # A belt between the corners falls first, so that part one needs detours.
    walls.sort(key=lambda cell: abs(sum(cell) - 70))
    there = distances(walls, 71)
    back = distances([(70 - x, 70 - y) for x, y in walls], 71)
    way = [
        (x, y) for x, y in there if there[x, y] + back[70 - x, 70 - y] == back[70, 70]
    ]
    aside = sorted(there.keys() - way)
    late = random.sample(aside, min(980, len(aside)))
    for cell in random.sample(way[1:-1], 21):
        late.insert(random.randint(len(late) * 2 // 5, len(late)), cell)
    return "\n".join(f"{x},{y}" for x, y in walls + late)
