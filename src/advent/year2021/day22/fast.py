r"""Add up what is left of each lit cuboid once the later cuboids are cut out of it.

A cube ends in the state given by the last step that contains it. So the lit cubes are
the disjoint union, over the `on` steps, of each cuboid minus all later cuboids of
either kind. Cuboids are products of half-open intervals, and one minus another is at
most six more: two slabs for each axis. Part one first clips every step to its region.
Part two halves space at median faces while that shortens the lists of steps enough.

**Cost.** About $O(n \log n)$ for $n$ scattered cuboids, whatever their size, and
$O(n^2)$ overlap tests where no plane separates them. A cuboid that meets $k$ later ones
breaks into $O(k^3)$ pieces at worst, each tested against up to $k$ of them. Only one
cuboid's pieces are held at a time. It gives up after the work of 15 million overlap
tests, cutting included.
"""

from collections.abc import Iterable, Iterator
from statistics import median_low

from advent.toolkit.errors import InputError
from advent.year2021.day22 import REGION, Box, Reboot, intersect, subtract, volume

FEW_STEPS = 100
MAX_TESTS = 15_000_000
TESTS_PER_PIECE = 20  # Cutting out a piece takes about as long as this many tests.


def overlapping(box: Box, others: list[Box]) -> list[Box]:
    """Return those of some boxes that share a cube with one box."""
    (x0, x1), (y0, y1), (z0, z1) = box
    return [
        (x, y, z)
        for x, y, z in others
        if x0 < x[1] and x[0] < x1
        if y0 < y[1] and y[0] < y1
        if z0 < z[1] and z[0] < z1
    ]


def lit_boxes(groups: Iterable[Reboot]) -> Iterator[Box]:
    """Yield the lit cubes as disjoint boxes, for separate regions' lists of steps."""
    tests = 0
    for steps in groups:
        boxes = [box for _, box in steps]
        tests += len(steps) * TESTS_PER_PIECE
        for index, (on, box) in enumerate(steps):
            pending = [(box, boxes[index + 1 :])] if on else []
            while pending:
                piece, later = pending.pop()
                tests += len(later) + TESTS_PER_PIECE
                if tests > MAX_TESTS:
                    raise InputError("the cuboids need too many cuts and overlap tests")
                if holes := overlapping(piece, later):
                    hole = holes.pop(0)
                    pending += [(rest, holes) for rest in subtract(piece, hole)]
                else:
                    yield piece


def clip(steps: Reboot, region: Box) -> Reboot:
    """Return the part of each step that acts inside a region."""
    clipped = ((on, tuple(map(intersect, box, region))) for on, box in steps)
    return [
        (on, box) for on, box in clipped if all(start < stop for start, stop in box)
    ]


def divide(steps: Reboot, region: Box) -> Iterator[Reboot]:
    """Cut a region into parts that few steps touch, and yield the steps of each."""
    for axis, (start, stop) in enumerate(region if len(steps) > FEW_STEPS else ()):
        cut = median_low(box[axis][0] for _, box in steps)
        below = [step for step in steps if step[1][axis][0] < cut]
        above = [step for step in steps if step[1][axis][1] > cut]
        if 3 * max(len(below), len(above)) <= 2 * len(steps):
            for half, span in (below, (start, cut)), (above, (cut, stop)):
                if any(on for on, _ in half):
                    yield from divide(half, (*region[:axis], span, *region[axis + 1 :]))
            return
    yield clip(steps, region)


def part1(steps: Reboot) -> int:
    """Return the number of lit cubes with every coordinate from -50 to 50."""
    return sum(map(volume, lit_boxes([clip(steps, region=(REGION,) * 3)])))


def part2(steps: Reboot) -> int:
    """Return the number of lit cubes in all of space."""
    reach = max(abs(end) for _, box in steps for span in box for end in span)
    return sum(map(volume, lit_boxes(divide(steps, region=((-reach, reach),) * 3))))
