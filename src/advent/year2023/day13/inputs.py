"""Rectangles of `#` and `.`, up to 500 cells on a side, with blank lines between."""

from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_blocks
from advent.year2023.day13 import candidates, has_one_smudge, is_mirror

REAL_SIZE = Size(lines=(1300, 1400), characters=(17_000, 17_000))
MAX_SIDE = 500


def check(text: str) -> None:
    """Refuse a pattern that is ragged or too large."""
    for block in read_blocks(text):
        rows = parse_grid(block, ".#")
        if max(len(rows), len(rows[0])) > MAX_SIDE:
            raise block[0].error(f"a pattern of at most {MAX_SIDE} cells on a side")


def random_pattern(random: Random, width: int, height: int) -> str:
    """Return a pattern with one perfect line, and one that a smudge spoils."""
    while True:
        cells = [random.choices("#.", k=width) for _ in range(height)]
        for _ in range(2):
            if random.random() < 0.5:
                cells = [list(column) for column in zip(*cells, strict=True)]
            above = random.randrange(1, len(cells))
            for step in range(min(above, len(cells) - above)):
                cells[above + step] = cells[above - 1 - step].copy()
        row, x = random.choice(cells), random.randrange(len(cells[0]))
        row[x] = "." if row[x] == "#" else "#"
        rows = ["".join(row) for row in cells]
        lines = [pairs for _, pairs in candidates(rows)]
        if sum(map(is_mirror, lines)) == 1 == sum(map(has_one_smudge, lines)):
            return "\n".join(rows)


def generate(random: Random, scale: float) -> str:
    """Return 100 patterns, whose sides are odd numbers from 7 to 17."""
    count, sides = max(2, round(100 * scale)), range(7, 18, 2)
    sizes = [random.choices(sides, k=2) for _ in range(count)]
    return "\n\n".join(random_pattern(random, *size) for size in sizes)
