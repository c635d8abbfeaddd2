r"""Apply three local rules from a work list, until no wet square has more to do.

Call clay and settled water *solid*. A wet square with nothing solid below it wets the
square below. One on a solid floor wets its row in both directions, as far as a wall
or the first hole in the floor. If it meets two walls, the stretch settles, and the wet
squares on top of it go back on the list. Squares only ever become wet or solid, so
the order of the list has no effect on the result. Rows are byte arrays, in which
`find` and `rfind` locate the walls and holes.

**Input.** The veins may touch, cross and form any shape, but can't cover the spring.
Coordinates have at most five digits. The rectangle that holds the veins and the spring
has at most ten million squares, and so do the veins when their lengths are added up.

**Cost.** $O(wh)$ memory for a rectangle of $w$ by $h$. There is a Python step for each
square of clay and of falling water, and a few scans of a row for each landing.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.parsing import Line, read_lines

SPRING_X = 500
MAX_SQUARES = 10_000_000


class Vein(NamedTuple):
    """A straight line of clay."""

    xs: range
    ys: range


def parse_vein(line: Line) -> Vein:
    """Return the vein that a line describes."""
    expected = "a vein like 'x=497, y=3..8' or 'y=8, x=497..503'"
    axis, *numbers = line.match(
        r"([xy])=(\d{1,5}), (?!\1)[xy]=(\d{1,5})\.\.(\d{1,5})", expected
    )
    fixed, first, last = map(int, numbers)
    if first > last:
        raise line.error("a range with its smaller end first")
    across, along = range(fixed, fixed + 1), range(first, last + 1)
    return Vein(across, along) if axis == "x" else Vein(along, across)


class Ground:
    """Rows of flags, from the spring's row to the last clay, and from column `left`."""

    def __init__(self, veins: list[Vein]) -> None:
        self.left = min(SPRING_X, *(xs[0] for xs, _ in veins)) - 1
        width = max(SPRING_X, *(xs[-1] for xs, _ in veins)) + 2 - self.left
        height = max(ys[-1] for _, ys in veins) + 1
        if width * height > MAX_SQUARES:
            raise InputError(f"the scan covers more than {MAX_SQUARES:,} squares")
        if sum(len(xs) * len(ys) for xs, ys in veins) > MAX_SQUARES:
            raise InputError(f"the veins add up to more than {MAX_SQUARES:,} squares")
        self.solid = [bytearray(width) for _ in range(height)]
        self.wet = [bytearray(width) for _ in range(height)]
        for xs, ys in veins:
            for y in ys:
                for x in xs:
                    self.solid[y][x - self.left] = True
        self.spring = SPRING_X - self.left, 0
        if self.solid[0][SPRING_X - self.left]:
            raise InputError("the spring is buried in clay")
        self.wet[0][SPRING_X - self.left] = True


def fall(ground: Ground, x: int, y: int) -> list[Point]:
    """Wet the square below, and return it unless water has been there before."""
    if ground.wet[y + 1][x]:
        return []
    ground.wet[y + 1][x] = True
    return [(x, y + 1)]


def spread(ground: Ground, x: int, y: int) -> list[Point]:
    """Wet a row up to a wall or a hole each way, and return the next squares."""
    row, floor = ground.solid[y], ground.solid[y + 1]
    # The spare columns have no floor, so there is always a hole on each side.
    left, right = floor.rfind(False, 0, x), floor.find(False, x)
    left_wall, right_wall = row.rfind(True, left, x), row.find(True, x, right + 1)
    spills = []
    if left_wall < 0:
        spills.append((left, y))
    else:
        left = left_wall + 1
    if right_wall < 0:
        spills.append((right, y))
    else:
        right = right_wall - 1
    ground.wet[y][left : right + 1] = b"\1" * (right + 1 - left)
    return spills or settle(ground, left, right, y)


def settle(ground: Ground, left: int, right: int, y: int) -> list[Point]:
    """Make a stretch of water solid, and return the wet squares that now rest on it."""
    ground.solid[y][left : right + 1] = ground.wet[y][left : right + 1]
    streams = []
    x = left - 1
    while y > 0 and (x := ground.wet[y - 1].find(True, x + 1, right + 1)) >= 0:
        streams.append((x, y - 1))
    return streams


def flow(ground: Ground, x: int, y: int) -> list[Point]:
    """Apply the rule that fits a wet square, and return the squares to look at next."""
    if y + 1 == len(ground.solid) or ground.solid[y][x]:
        return []
    return spread(ground, x, y) if ground.solid[y + 1][x] else fall(ground, x, y)


@dataclass(frozen=True)
class Scan:
    """The veins of clay."""

    veins: list[Vein]

    @cached_property
    def flooded(self) -> Ground:
        """The ground once the water has reached everything that it can."""
        ground = Ground(self.veins)
        pending = [ground.spring]
        while pending:
            pending += flow(ground, *pending.pop())
        return ground


def parse(text: str) -> Scan:
    """Return the scan."""
    return Scan([parse_vein(line) for line in read_lines(text)])


def part1(scan: Scan) -> int:
    """Return the number of wet squares in the rows from the first clay to the last."""
    top = min(ys[0] for _, ys in scan.veins)
    return sum(row.count(True) for row in scan.flooded.wet[top:])


def part2(scan: Scan) -> int:
    """Return the number of squares of settled water."""
    ground = scan.flooded
    return sum(
        (int.from_bytes(wet) & int.from_bytes(solid)).bit_count()
        for wet, solid in zip(ground.wet, ground.solid, strict=True)
    )
