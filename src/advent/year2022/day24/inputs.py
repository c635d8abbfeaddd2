"""A walled map of at most 100,000 cells, with a gap at the top and one at the bottom.

The gaps may be in any columns. Blizzards wrap within the floor, and never enter a gap.
"""

from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.grid import ARROW_STEPS
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2022.day24 import Cell

REAL_SIZE = Size(lines=(37, 37), characters=(3800, 3800))
MAX_CELLS = 100_000


def check(text: str) -> None:
    """Refuse a map that isn't a walled rectangle with two gaps, or is too large."""
    lines = read_lines(text)
    rows = parse_grid(lines, "#.><v^")
    for line in lines[0], lines[-1]:
        line.match(r"#+\.#+", "a wall with one gap")
    for line in lines[1:-1]:
        line.match(r"#[^#]+#", "a row with a wall at each end and nowhere else")
    if len(rows) < 3 or len(rows) * len(rows[0]) > MAX_CELLS:
        raise InputError(f"expected 3 rows or more, and at most {MAX_CELLS:,} cells")


def clear_route(
    random: Random, floor: list[list[str]], corner: Cell, sign: int
) -> None:
    """Remove a few blizzards, to let a walker from one corner reach the opposite one.

    The weather repeats, so waiting in the gap makes that route usable at any time.
    """
    width, height = len(floor[0]), len(floor)

    def threats(cell: Cell, minute: int) -> list[Cell]:
        starts = {
            arrow: ((cell[0] - dx * minute) % width, (cell[1] - dy * minute) % height)
            for arrow, (dx, dy) in ARROW_STEPS.items()
        }
        return [(x, y) for arrow, (x, y) in starts.items() if floor[y][x] == arrow]

    options, minute = [corner], 0
    while options:
        minute += 1
        x, y = min(options, key=lambda cell: len(threats(cell, minute)))
        for column, row in threats((x, y), minute):
            floor[row][column] = "."
        # A walker who never paused would make every answer the distance across.
        onwards = [(x, y)] if random.random() < 0.45 else [(x + sign, y), (x, y + sign)]
        options = [(i, j) for i, j in onwards if 0 <= i < width and 0 <= j < height]


def generate(random: Random, scale: float) -> str:
    """Return a crowded valley, with no vertical blizzard in line with either gap."""
    width, height = max(6, round(100 * sqrt(scale))), max(4, round(35 * sqrt(scale)))
    arrows = ["<>", *["<>^v"] * (width - 2), "<>"]
    floor = [
        [random.choice(some) if random.random() < 0.97 else "." for some in arrows]
        for _ in range(height)
    ]
    clear_route(random, floor, (0, 0), 1)
    clear_route(random, floor, (width - 1, height - 1), -1)
    rows = [f"#{''.join(row)}#" for row in floor]
    return "\n".join(["#." + "#" * width, *rows, "#" * width + ".#"])
