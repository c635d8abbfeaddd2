"""Reflect a set of dots in one fold line after another.

Only the dots are stored, never the paper. A fold along $x = c$ sends each $x > c$ to
$2c - x$ and leaves $y$ alone, and a fold along $y = c$ does the same to $y$. Collecting
the results in a set merges the dots that overlap. Part one counts the set after the
first fold, and part two draws it after the last.

Nothing is assumed about the size of the paper. A dot on a crease stays there, and a
flap that is longer than the part it covers gives negative coordinates.

**Cost.** $O(nf)$ time and $O(n + f)$ memory, for $n$ dots and $f$ folds.
"""

import re
from typing import NamedTuple

from advent.toolkit.picture import Picture

Dot = tuple[int, int]  # (x, y), with y growing downwards
Fold = tuple[str, int]  # the axis, "x" or "y", and where the crease is


class Manual(NamedTuple):
    """The dots on the unfolded paper, and the folds in order."""

    dots: set[Dot]
    folds: list[Fold]


def parse(text: str) -> Manual:
    """Return the dots and the folds."""
    dots = {(int(x), int(y)) for x, y in re.findall(r"(\d+),(\d+)", text)}
    folds = [(axis, int(crease)) for axis, crease in re.findall(r"([xy])=(\d+)", text)]
    return Manual(dots, folds)


def reflect(position: int, crease: int) -> int:
    """Return where a coordinate ends up after a fold along `crease`."""
    return position if position <= crease else 2 * crease - position


def fold(dots: set[Dot], instruction: Fold) -> set[Dot]:
    """Return the dots that are visible after one fold."""
    axis, crease = instruction
    if axis == "x":
        return {(reflect(x, crease), y) for x, y in dots}
    return {(x, reflect(y, crease)) for x, y in dots}


def part1(manual: Manual) -> int:
    """Return the number of dots that are visible after the first fold."""
    return len(fold(manual.dots, manual.folds[0]))


def fold_all(manual: Manual) -> set[Dot]:
    """Return the dots that are visible after every fold."""
    dots = manual.dots
    for instruction in manual.folds:
        dots = fold(dots, instruction)
    return dots


def part2(manual: Manual) -> Picture:
    """Return the code that the folded paper shows."""
    return Picture.of(fold_all(manual))
