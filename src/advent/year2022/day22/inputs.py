"""A board and a path, whose distances may add up to 5,000,000.

Part one takes a board of any shape, unless it looks like a net whose first row has lost
its indentation. Part two takes any net of a cube.
"""

import re
from math import isqrt, sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_sections
from advent.year2022.day22 import fold

REAL_SIZE = Size(lines=(200, 200), characters=(26_000, 26_000))
MAX_STEPS = 5_000_000


def lost_indentation(rows: list[str]) -> bool:
    """Return whether a map looks like a net with its first spaces stripped off."""
    area = sum(len(row) - row.count(" ") for row in rows)
    size = isqrt(area // 6)
    if size < 2 or area != 6 * size**2 or len(rows) < 2:
        return False
    return rows[0][0] != " " and len(rows[1]) > len(rows[0]) == len(rows[1].lstrip())


def check(text: str) -> None:
    """Refuse a malformed board or path, and a path that is too long."""
    board, (line, *extra) = read_sections(text, "the map", "the path")
    rows = [row.match(r"([ .#]+)", "a row of '.', '#' and spaces")[0] for row in board]
    if extra:
        raise extra[0].error("nothing after the path")
    line.match(r"([\dLR]+)", "a path like 12R3L7")
    if sum(map(int, re.findall(r"\d+", line.text))) > MAX_STEPS:
        raise InputError(f"the path is over {MAX_STEPS:,} steps long")
    if "." not in rows[0]:
        raise board[0].error("an open tile to start on")
    if lost_indentation(rows):
        raise board[0].error("the same leading spaces as in the next row")


def check_part2(text: str) -> None:
    """Refuse a board that isn't a net of a cube."""
    area = text.count(".") + text.count("#")
    size = max(1, isqrt(area // 6))
    squares = {
        (left, y // size)
        for y, row in enumerate(text.splitlines())
        for run in re.finditer(r"[.#]+", row)
        for left in range(run.start() // size, (run.end() - 1) // size + 1)
    }
    if area != 6 * size**2 or len(squares) != 6:
        raise InputError("the map is not made of six equal squares")
    frames = fold(dict.fromkeys(squares, ".")).frames
    if len({frame.normal for frame in frames.values()}) != 6:
        raise InputError("the six squares of the map don't fold into a cube")


def generate(random: Random, scale: float) -> str:
    """Return the net that real inputs have, a tenth of it walls, and a path."""
    size, rows = max(3, round(50 * sqrt(scale))), []
    for indent, faces in (1, 2), (1, 1), (0, 2), (0, 1):
        for _ in range(size):
            tiles = random.choices(".#", (9, 1), k=faces * size)
            rows.append(" " * indent * size + "".join(tiles))
    rows[0] = " " * size + "." + rows[0][size + 1 :]
    path = str(random.randint(1, size))
    for _ in range(max(10, round(2000 * scale))):
        path += f"{random.choice('LR')}{random.randint(1, size)}"
    return "\n".join([*rows, "", path])
