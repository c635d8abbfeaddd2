"""A rectangle of digits, with `.` allowed for a cell that can't be entered."""

from itertools import product
from math import sqrt
from random import Random

from advent.toolkit.grid import Point, neighbours
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(43, 58), characters=(1900, 3400))


def check(text: str) -> None:
    """Refuse a map that is ragged, or that has other symbols."""
    parse_grid(read_lines(text), "0123456789.")


def generate(random: Random, scale: float) -> str:
    """Return a square that is filled by a branching walk, up and down from 0 to 9."""
    side = max(6, round(random.randint(43, 58) * sqrt(scale)))
    free = set(product(range(side), repeat=2)) - {(0, 0)}
    walk: list[Point] = [(0, 0)]
    heights = {(0, 0): "0"}
    while walk:
        if steps := [step for step in neighbours(walk[-1]) if step in free]:
            free.remove(step := random.choice(steps))
            heights[step] = "012345678987654321"[len(walk) % 18]
            walk.append(step)
        else:
            walk.pop()
    return "\n".join("".join(heights[x, y] for x in range(side)) for y in range(side))
