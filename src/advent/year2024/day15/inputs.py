"""A map with one robot and walls all round its edge, and then lines of moves."""

from math import sqrt
from random import Random
from textwrap import wrap

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_sections

REAL_SIZE = Size(lines=(71, 71), characters=(23_000, 23_000))


def check(text: str) -> None:
    """Refuse a map that the robot could leave, and anything but arrows as moves."""
    drawing, lines = read_sections(text, "the map", "the moves")
    rows = parse_grid(drawing, "#.O@")
    if set(rows[0] + rows[-1]).union(*(row[0] + row[-1] for row in rows)) != {"#"}:
        raise InputError("the map must have walls all round its edge")
    if "".join(rows).count("@") != 1:
        raise InputError("the map must have exactly one robot, '@'")
    for line in lines:
        line.match(r"[<>^v]+", "moves made of '<>^v'")


def generate(random: Random, scale: float) -> str:
    """Return a square that is a quarter full of boxes, and moves in long lines."""
    inside = max(6, round(48 * sqrt(scale)))
    floor = [random.choices(".O#", (68, 26, 6), k=inside) for _ in range(inside)]
    floor[inside // 2 - 1][inside // 2 - 1] = "@"
    wall = "#" * (inside + 2)
    moves = "".join(random.choices("<>^v", k=max(20, round(20_000 * scale))))
    rows = [f"#{''.join(row)}#" for row in floor]
    return "\n".join([wall, *rows, wall, "", *wrap(moves, 1000)])
