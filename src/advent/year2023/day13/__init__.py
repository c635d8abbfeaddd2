r"""Count the mismatched cells across every possible mirror line.

Each row and each column is stored as an integer, a bit to a cell, so two of them differ
in `(a ^ b).bit_count()` places. A line's mismatches are summed over the pairs that face
each other across it. Part one wants the line with none, and part two the line with
exactly one, which is the line that a single changed cell would make perfect.

**Input.** In each part, every pattern must have exactly one such line. A pattern may be
up to 500 cells on a side.

**Cost.** $O(w^2 + h^2)$ integer operations for a pattern of $w$ by $h$.
"""

from typing import NamedTuple

from advent.toolkit.bits import to_bits
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, parse_grid, read_blocks

MAX_SIDE = 500


class Pattern(NamedTuple):
    """A pattern's columns and rows as bit sets, and where it starts in the input."""

    columns: list[int]
    rows: list[int]
    line_number: int


def parse_pattern(block: list[Line]) -> Pattern:
    """Return the pattern that some lines draw."""
    rows = parse_grid(block, ".#")
    cells, width = "".join(rows), len(rows[0])
    if max(width, len(rows)) > MAX_SIDE:
        raise block[0].error(f"a pattern of at most {MAX_SIDE} cells on a side")
    return Pattern(
        columns=[to_bits(cells[x::width], "#") for x in range(width)],
        rows=[to_bits(row, "#") for row in rows],
        line_number=block[0].number,
    )


def parse(text: str) -> list[Pattern]:
    """Return the patterns."""
    return [parse_pattern(block) for block in read_blocks(text)]


def mismatches(strips: list[int], before: int) -> int:
    """Return how many pairs of cells differ across the line after `before` strips."""
    facing = zip(reversed(strips[:before]), strips[before:], strict=False)
    return sum([(a ^ b).bit_count() for a, b in facing])


def score(pattern: Pattern, wanted: int) -> int:
    """Return the score of the line that has exactly `wanted` mismatches."""
    scores = [
        weight * before
        for weight, strips in ((1, pattern.columns), (100, pattern.rows))
        for before in range(1, len(strips))
        if mismatches(strips, before) == wanted
    ]
    if len(scores) != 1:
        raise InputError(
            f"line {pattern.line_number}: expected one mirror line whose"
            f" mismatch count is {wanted}, found {len(scores)}"
        )
    return scores[0]


def part1(patterns: list[Pattern]) -> int:
    """Return the total score of the perfect mirror lines."""
    return sum(score(pattern, wanted=0) for pattern in patterns)


def part2(patterns: list[Pattern]) -> int:
    """Return the total score of the lines that one smudge spoils."""
    return sum(score(pattern, wanted=1) for pattern in patterns)
