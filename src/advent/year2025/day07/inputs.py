"""A rectangle of at most 10,000 rows, with one `S`.

A beam that is split off the side has left the grid, and its timeline counts. A beam
that is split onto another splitter is refused, as the rules don't say what it does.
"""

from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2025.day07 import descend, parse

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))
MAX_ROWS = 10_000  # Each row can double the answer, and it has to be printed.


def check(text: str) -> None:
    """Refuse a grid without one source, or where a beam meets adjacent splitters."""
    if len(parse_grid(read_lines(text), ".^S")) > MAX_ROWS:
        raise InputError(f"the grid has over {MAX_ROWS:,} rows")
    if (sources := text.count("S")) != 1:
        raise InputError(f"expected one S, found {sources}")
    if "^^" in text:
        source, rows = parse(text)
        beams = {source}
        for splitters in rows:
            beams = descend(beams, splitters)
            if beams & splitters:
                raise InputError(
                    "a beam meets two splitters side by side, which has no rule"
                )


def generate(random: Random, scale: float) -> str:
    """Return a triangle of splitters on every other row, with some left out."""
    levels = max(3, round(70 * sqrt(scale)))
    empty = "." * (2 * levels + 1)
    rows = ["S".center(len(empty), "."), empty]
    for level in range(levels):
        cells = random.choices("^.", [2, 1], k=level + 1)
        cells[0] = cells[-1] = "^"
        rows += [".".join(cells).center(len(empty), "."), empty]
    return "\n".join(rows)
