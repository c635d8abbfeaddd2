r"""Reflect a set of points in one line after another.

Only the dots are stored, never the paper. A fold along $x = c$ sends $x$ to
$c - |x - c|$ and leaves $y$ alone, and a fold along $y = c$ does the same to $y$.
Collecting the images in a set merges the dots that coincide. Part one counts the set
after the first fold, and part two draws it after the last.

**Input.** Nothing is assumed about the size of the paper. A dot on a crease stays
there, and a flap that is longer than the part it covers gives negative coordinates.

**Cost.** $O(nf)$ time and $O(n)$ memory, for $n$ dots and $f$ folds.
"""

from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines
from advent.toolkit.picture import Picture

Dot = tuple[int, int]  # (x, y), with y growing downwards


@dataclass(frozen=True)
class Vertical:
    """A fold to the left, along the column `x`."""

    x: int


@dataclass(frozen=True)
class Horizontal:
    """A fold upwards, along the row `y`."""

    y: int


Fold = Vertical | Horizontal


class Manual(NamedTuple):
    """The dots on the unfolded paper, and the folds in order."""

    dots: set[Dot]
    folds: list[Fold]


def parse_line(line: Line) -> Dot | Fold:
    """Return the dot or the fold that a line describes."""
    expected = "a dot like '3,8' or a fold like 'fold along x=5'"
    if line.text.startswith("fold"):
        axis, crease = line.match(r"fold along ([xy])=(\d+)", expected)
        return Vertical(int(crease)) if axis == "x" else Horizontal(int(crease))
    x, y = line.ints(r"(\d+),(\d+)", expected)
    return x, y


def parse(text: str) -> Manual:
    """Return the dots and the folds."""
    items = [parse_line(line) for line in read_lines(text) if line.text]
    dots = {item for item in items if isinstance(item, tuple)}
    folds = [item for item in items if isinstance(item, Fold)]
    if not dots or not folds:
        missing = "folds" if dots else "dots"
        raise InputError(f"the input has no {missing} (is this all of it?)")
    return Manual(dots, folds)


def reflect(position: int, crease: int) -> int:
    """Return where a coordinate ends up after a fold along `crease`."""
    return position if position <= crease else 2 * crease - position


def fold(dots: set[Dot], instruction: Fold) -> set[Dot]:
    """Return the dots that are visible after one fold."""
    match instruction:
        case Vertical(crease):
            return {(reflect(x, crease), y) for x, y in dots}
        case Horizontal(crease):
            return {(x, reflect(y, crease)) for x, y in dots}


def part1(manual: Manual) -> int:
    """Return the number of dots that are visible after the first fold."""
    return len(fold(manual.dots, manual.folds[0]))


def part2(manual: Manual) -> Picture:
    """Return what the paper shows after every fold."""
    return Picture.of(reduce(fold, manual.folds, manual.dots))
