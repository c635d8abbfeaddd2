"""Pour sand along one remembered path, and count the final heap a row at a time.

Consecutive grains share all but the end of their path, so part one keeps the path on
a stack and starts each grain where the last one made its final move. With a floor, a
cell ends up as sand exactly when it isn't rock and one of the three cells above it is
sand. Part two applies that rule to whole rows, held as the bits of an integer.

**Input.** Coordinates are at most 1,000, and the source isn't inside rock. If the
rocks let the sand rise to the source, part one counts the grains up to that moment.

**Cost.** After the rocks are drawn, part one takes constant time per grain and per
row, and part two a few integer operations per row and one per cell of rock.
"""

from itertools import pairwise, product

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.parsing import Line, read_lines

SOURCE = (500, 0)
MAX_COORDINATE = 1000


def parse_segments(line: Line) -> list[tuple[Point, Point]]:
    """Return the two ends of each straight piece of a path of rock."""
    line.match(r"(\d+,\d+(?: -> \d+,\d+)+)", "a path like '499,3 -> 499,5 -> 502,5'")
    numbers = [int(number) for number in line.text.replace(" -> ", ",").split(",")]
    segments = list(pairwise(zip(numbers[::2], numbers[1::2], strict=True)))
    if max(numbers) > MAX_COORDINATE:
        raise line.error(f"coordinates of at most {MAX_COORDINATE}")
    if any(x0 != x1 and y0 != y1 for (x0, y0), (x1, y1) in segments):
        raise line.error("only horizontal and vertical pieces")
    return segments


def parse(text: str) -> set[Point]:
    """Return the cells that are rock."""
    segments = {piece for line in read_lines(text) for piece in parse_segments(line)}
    rock: set[Point] = set()
    for (x0, y0), (x1, y1) in map(sorted, segments):
        rock.update(product(range(x0, x1 + 1), range(y0, y1 + 1)))
    if SOURCE in rock:
        raise InputError("the source of the sand is inside rock")
    return rock


def pour(rock: set[Point]) -> list[Point]:
    """Return where each grain comes to rest, until one falls past all the rock."""
    bottom = max(y for _, y in rock)
    blocked, sand, path = set(rock), [], [SOURCE]
    while path and path[-1][1] < bottom:
        x, y = path[-1]
        for below in (x, y + 1), (x - 1, y + 1), (x + 1, y + 1):
            if below not in blocked:
                path.append(below)
                break
        else:
            blocked.add((x, y))
            sand.append(path.pop())
    return sand


def part1(rock: set[Point]) -> int:
    """Return the number of grains that come to rest without a floor."""
    return len(pour(rock))


def heap_rows(rock: set[Point]) -> list[int]:
    """Return the sand in each row above the floor, with column x at bit x + floor."""
    floor = max(y for _, y in rock) + 2
    rock_rows = [0] * floor
    for x, y in rock:
        rock_rows[y] |= 1 << (x + floor)
    rows = [1 << (SOURCE[0] + floor)]
    for rock_row in rock_rows[1:]:
        above = rows[-1]
        rows.append((above << 1 | above | above >> 1) & ~rock_row)
    return rows


def part2(rock: set[Point]) -> int:
    """Return the number of grains at rest on the floor when the source is blocked."""
    return sum(row.bit_count() for row in heap_rows(rock))
