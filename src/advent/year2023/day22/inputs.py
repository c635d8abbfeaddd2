"""Straight bricks above the ground that don't overlap, with their ends in either order.

The floor plan may have any size. The limits are 20,000 bricks, and 100 cubes in a
horizontal one.
"""

from itertools import product
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines, read_lines

REAL_SIZE = Size(lines=(1200, 1500), characters=(18_000, 23_000))
MAX_BRICKS = 20_000
MAX_LENGTH = 100


def check(text: str) -> None:
    """Refuse bricks that are bent, buried, too long, too many or overlapping."""
    check_lines(text, r"\d+,\d+,\d+~\d+,\d+,\d+", "a brick like '0,3,7~2,3,7'")
    fields = text.replace("~", " ").replace(",", " ").split()
    if len(fields) > 6 * MAX_BRICKS:
        raise InputError(f"there are more than {MAX_BRICKS:,} bricks")
    numbers, shapes = [map(int, fields)] * 6, []
    for index, (x0, y0, z0, x1, y1, z1) in enumerate(zip(*numbers, strict=True)):
        if x0 > x1 or y0 > y1 or z0 > z1:
            x0, y0, z0, x1, y1, z1 = x1, y1, z1, x0, y0, z0
        if (x0 != x1) + (y0 != y1) + (z0 != z1) > 1 or z0 < 1:
            raise read_lines(text)[index].error("a straight brick above the ground")
        if x1 - x0 + y1 - y0 >= MAX_LENGTH:
            expected = f"a brick that covers at most {MAX_LENGTH} columns"
            raise read_lines(text)[index].error(expected)
        shapes.append((z0, z1, x0, x1, y0, y1))
    heights: dict[tuple[int, int], int] = {}
    for z0, z1, x0, x1, y0, y1 in sorted(shapes):
        for column in product(range(x0, x1 + 1), range(y0, y1 + 1)):
            if heights.get(column, 0) >= z0:
                raise InputError(f"two bricks overlap at level {z0}")
            heights[column] = z1


def generate(random: Random, scale: float) -> str:
    """Return short bricks over a floor of ten by ten, about four to a level."""
    wanted = min(MAX_BRICKS, max(8, round(random.randint(1200, 1500) * scale)))
    lines: list[str] = []
    filled: set[tuple[int, ...]] = set()
    while len(lines) < wanted:
        start = [*random.choices(range(10), k=2), random.randint(1, wanted // 4)]
        [axis], end = random.choices(range(3), (4, 4, 1)), start.copy()
        end[axis] += random.choices(range(5), (2, 23, 50, 23, 2))[0]
        cubes = set(product(*map(range, start, [n + 1 for n in end])))
        if max(end[:2]) < 10 and filled.isdisjoint(cubes):
            filled |= cubes
            lines.append("{},{},{}~{},{},{}".format(*start, *end))
    return "\n".join(lines)
