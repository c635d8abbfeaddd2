"""A rectangular map with one `S` and one `E`, and a saving of at least 1.

The track is a single corridor from `S` to `E`, without forks or cells that are cut off.
A cheat may reach up to $r = 300$ cells, and on a map of $n$ cells $2nr^2$ may be up to
two billion.
"""

from itertools import product
from math import sqrt
from random import Random

from advent.toolkit.disjoint_sets import DisjointSets
from advent.toolkit.errors import InputError
from advent.toolkit.grid import AROUND, neighbours
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.toolkit.search import breadth_first
from advent.year2024.day20 import Cell

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))
CONSTANTS = {
    "duration": Constant("The most picoseconds that a cheat may last"),
    "saving": Constant(
        "The fewest picoseconds that a cheat must save to count",
        example1=64,
        example2=76,
    ),
}
TRIAL_CONSTANTS = {"saving": 10}  # On a small map, few cheats save 100.
MAX_REACH = 300
MAX_COMPARISONS = 2 * 10**9


def check(text: str) -> None:
    """Refuse a map that is ragged, or that lacks a single start and a single end."""
    parse_grid(read_lines(text), "#.SE")
    if text.count("S") != 1 or text.count("E") != 1:
        raise InputError("the map needs exactly one S and one E")


def check_part1(text: str, *, duration: int, saving: int) -> None:
    """Refuse cheats that needn't save anything, or that are too many to try."""
    height, width = text.count("\n"), text.index("\n")
    reach = min(duration, height + width)
    if saving < 1:
        raise InputError("the saving must be at least 1")
    if reach > MAX_REACH or height * width * 2 * reach**2 > MAX_COMPARISONS:
        raise InputError("the map is too large for cheats of this length")


def check_part2(text: str, *, duration: int, saving: int) -> None:
    """Refuse the same for the longer cheats."""
    check_part1(text, duration=duration, saving=saving)


def winding_loop(random: Random, blocks: int) -> set[Cell]:
    """Return one closed corridor, made by merging a square of small rings."""
    rings = list(product(range(blocks), repeat=2))
    loop = {(4 * x + 2 + dx, 4 * y + 2 + dy) for x, y in rings for dx, dy in AROUND}
    seams = [(x, y, dx, 1 - dx) for x, y in rings for dx in (0, 1)]
    random.shuffle(seams)
    merged = DisjointSets(len(rings))
    for x, y, dx, dy in seams:
        here, there = x * blocks + y, (x + dx) * blocks + y + dy
        if max(x + dx, y + dy) < blocks and merged.join(here, there):
            # Open the two sides that face each other, and bridge their loose ends.
            loop ^= set(neighbours((4 * x + 2 + 2 * dx, 4 * y + 2 + 2 * dy)))
    return loop


def generate(random: Random, scale: float) -> str:
    """Return a square map that one corridor nearly fills."""
    blocks = max(2, round(35 * sqrt(scale)))
    loop = winding_loop(random, blocks)
    start = random.choice([(x, y) for x, y in sorted(loop) if x % 2 and y % 2])
    loop.remove(min(loop.intersection(neighbours(start))))
    walk = breadth_first(start, lambda cell: loop.intersection(neighbours(cell)))
    path = [cell for cell, _ in walk][: round(0.482 * len(loop)) * 2 - 1]
    track = dict.fromkeys(path, ".") | {start: "S", path[-1]: "E"}
    side = range(4 * blocks + 1)
    return "\n".join("".join(track.get((x, y), "#") for x in side) for y in side)
