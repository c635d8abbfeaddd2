"""Any rectangle of `.` and `#` whose top left square, the start, is open."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(320, 320), characters=(10_000, 10_000))


def check(text: str) -> None:
    """Refuse a ragged map, or one with a tree at the start."""
    lines = read_lines(text)
    if parse_grid(lines, ".#")[0][0] == "#":
        raise lines[0].error("an open square at the start")


def generate(random: Random, scale: float) -> str:
    """Return a map 31 squares wide, with trees on about a quarter of them."""
    height = max(11, round(323 * scale))
    rows = ["".join(random.choices("...#", k=31)) for _ in range(height)]
    return "." + "\n".join(rows)[1:]
