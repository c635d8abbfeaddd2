"""From 2 to 10,000 tiles, with coordinates of up to nine digits.

Part two needs each tile in line with the next, and the last in line with the first.
"""

from itertools import accumulate, pairwise
from math import pi, sin
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.year2025.day09 import parse

REAL_SIZE = Size(lines=(500, 500), characters=(5800, 5800))
MAX_TILES = 10_000


def check(text: str) -> None:
    """Refuse anything but a list of tiles."""
    check_lines(text, r"\d{1,9},\d{1,9}", "a tile like '12,5'")
    if not 2 <= (count := len(text.splitlines())) <= MAX_TILES:
        raise InputError(f"expected 2 to {MAX_TILES:,} tiles, found {count:,}")


def check_part2(text: str) -> None:
    """Refuse tiles that don't form a loop."""
    tiles = parse(text)
    for number, ((x0, y0), (x1, y1)) in enumerate(pairwise([tiles[-1], *tiles]), 1):
        if x0 != x1 and y0 != y1:
            raise InputError(
                f"tile {number} shares no row or column with the one before it"
                " on the loop (is this all of the input?)"
            )


def offsets(random: Random, steps: int, quarter: int) -> list[int]:
    """Return rising distances from the centre, none equal or adjacent to another's."""
    heights = (sin(pi / 2 * step / steps) for step in range(1, steps + 1))
    dozens = sorted(round(3850 * h) + random.randint(1, 80) for h in heights)
    rising = accumulate(dozens, lambda before, dozen: max(before + 1, dozen))
    return [12 * dozen + 3 * quarter for dozen in rising]


def generate(random: Random, scale: float) -> str:
    """Return a rough circle, with a long slot cut in from the left halfway round."""
    steps = max(3, round(62 * scale))
    middle, slot_side = 50_000, 48_750
    quarters = []
    for quarter, (dx, dy) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
        xs = [middle + dx * n for n in offsets(random, steps, quarter)]
        base = middle if dy > 0 else slot_side
        ys = [base + dy * n for n in offsets(random, steps, quarter)]
        points = list(zip(reversed(xs), ys, strict=True))
        quarters.append(points[:: dx * dy])
    first, second, third, fourth = quarters
    slot = [
        (middle + random.randrange(44_000, 45_000), middle),
        (third[0][0], slot_side),
    ]
    points = [*first, *second, *slot, *third[1:], *fourth[1:]]
    turns = pairwise([*points, points[0]])
    return "\n".join(f"{x},{y}\n{x},{next_y}" for (x, y), (_, next_y) in turns)
