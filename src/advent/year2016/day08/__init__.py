r"""Keep the lit pixels in a set, and rotate them by adding to a coordinate.

A rectangle is a union. Rotating a row by $k$ sends $x$ to $(x + k) \bmod w$ for the
pixels in that row, on a screen of width $w$, and a column does the same with $y$ and
the height. Part one is the size of the final set, and part two reads it as letters.

**Input.** Every rectangle, row and column must lie on the screen, which may have up to
10,000 pixels. A rotation may be by any amount.

**Cost.** $O(np)$ time and $O(p)$ memory, for $n$ instructions and $p$ lit pixels.
"""

from dataclasses import dataclass
from itertools import product

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.parsing import Line, read_lines
from advent.toolkit.picture import Picture

MAX_AREA = 10_000


@dataclass(frozen=True)
class Rect:
    """Light a rectangle in the top left corner."""

    wide: int
    tall: int


@dataclass(frozen=True)
class RotateRow:
    """Move the row `y` to the right."""

    y: int
    by: int


@dataclass(frozen=True)
class RotateColumn:
    """Move the column `x` downwards."""

    x: int
    by: int


Instruction = Rect | RotateRow | RotateColumn


def parse_instruction(line: Line) -> Instruction:
    """Return the instruction on a line."""
    expected = "'rect AxB', 'rotate row y=A by B' or 'rotate column x=A by B'"
    if line.text.startswith("rect"):
        return Rect(*line.ints(r"rect (\d+)x(\d+)", expected))
    if line.text.startswith("rotate row"):
        return RotateRow(*line.ints(r"rotate row y=(\d+) by (\d+)", expected))
    return RotateColumn(*line.ints(r"rotate column x=(\d+) by (\d+)", expected))


def parse(text: str) -> list[Instruction]:
    """Return the instructions in order."""
    return [parse_instruction(line) for line in read_lines(text)]


def apply(lit: set[Point], step: Instruction, width: int, height: int) -> set[Point]:
    """Return the pixels that are lit after one instruction."""
    match step:
        case Rect(wide, tall) if wide <= width and tall <= height:
            return lit | set(product(range(wide), range(tall)))
        case RotateRow(row, by) if row < height:
            return {((x + by) % width if y == row else x, y) for x, y in lit}
        case RotateColumn(column, by) if column < width:
            return {(x, (y + by) % height if x == column else y) for x, y in lit}
    raise InputError(f"{step} is off a screen {width} wide and {height} tall")


def run(steps: list[Instruction], width: int, height: int) -> set[Point]:
    """Return the pixels that are lit at the end, on a screen that starts dark."""
    if not 0 < width * height <= MAX_AREA:
        raise InputError(f"the screen must have from 1 to {MAX_AREA:,} pixels")
    lit: set[Point] = set()
    for step in steps:
        lit = apply(lit, step, width, height)
    return lit


def part1(steps: list[Instruction], *, width: int = 50, height: int = 6) -> int:
    """Return the number of lit pixels."""
    return len(run(steps, width, height))


def part2(steps: list[Instruction], *, width: int = 50, height: int = 6) -> Picture:
    """Return what the screen shows."""
    return Picture.of(run(steps, width, height))
