r"""Apply the triangle inequality to rows, and then to transposed blocks of rows.

Lengths $a \le b \le c$ form a triangle exactly when $a + b > c$, since the other two
inequalities follow from that one. Part two transposes each block of three rows with
`zip`, and makes the same count.

**Input.** Three whole numbers a line, none negative, with any padding. Part two needs
the number of lines to be a multiple of three.

**Cost.** Linear in the number of lines.
"""

from collections.abc import Iterator, Sequence

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines

Sides = Sequence[int]


def parse(text: str) -> list[Sides]:
    """Return the three numbers on each line."""
    pattern = r"\s*(\d+)\s+(\d+)\s+(\d+)"
    return [line.ints(pattern, "three lengths") for line in read_lines(text)]


def is_triangle(sides: Sides) -> bool:
    """Return whether the two shorter sides together exceed the longest."""
    shortest, middle, longest = sorted(sides)
    return shortest + middle > longest


def part1(rows: list[Sides]) -> int:
    """Return the number of rows that are triangles."""
    return sum(map(is_triangle, rows))


def read_downwards(rows: list[Sides]) -> Iterator[Sides]:
    """Yield the three columns of each block of three rows."""
    if len(rows) % 3:
        raise InputError(f"the number of lines, {len(rows)}, isn't a multiple of three")
    for top in range(0, len(rows), 3):
        yield from zip(*rows[top : top + 3], strict=True)


def part2(rows: list[Sides]) -> int:
    """Return the number of vertical groups of three that are triangles."""
    return sum(map(is_triangle, read_downwards(rows)))
