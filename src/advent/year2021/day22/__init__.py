r"""Add up what is left of each lit cuboid once the later cuboids are cut out of it.

A cube ends in the state given by the last step that contains it. So the lit cubes are
the disjoint union, over the `on` steps, of each cuboid minus all later cuboids of
either kind. Cuboids are products of half-open intervals, and one minus another is at
most six more: two slabs for each axis. Part one first clips every step to its region.
Part two halves space at median faces while that shortens the lists of steps enough.

**Input.** Cuboids may overlap in any way, and may straddle the edge of part one's
region. The limit is the work of 15 million overlap tests, cutting included.

**Cost.** About $O(n \log n)$ for $n$ scattered cuboids, whatever their size, and
$O(n^2)$ overlap tests where no plane separates them. A cuboid that meets $k$ later ones
breaks into $O(k^3)$ pieces at worst, each tested against up to $k$ of them. Only one
cuboid's pieces are held at a time.
"""

from collections.abc import Iterable, Iterator
from statistics import median_low
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.intervals import Span
from advent.toolkit.parsing import Line, read_lines

FEW_STEPS = 100
MAX_TESTS = 15_000_000
TESTS_PER_PIECE = 20  # Cutting out a piece takes about as long as this many tests.

Box = tuple[Span, ...]  # the spans of x, y and z


class Step(NamedTuple):
    """An order to switch every cube in a box on or off."""

    on: bool
    box: Box


def parse_step(line: Line) -> Step:
    """Return the step on a line, with its inclusive ranges made half-open."""
    span = r"(-?\d+)\.\.(-?\d+)"
    state, *numbers = line.match(
        f"(on|off) x={span},y={span},z={span}", "a step like 'on x=1..4,y=-2..0,z=3..3'"
    )
    x0, x1, y0, y1, z0, z1 = map(int, numbers)
    if x0 > x1 or y0 > y1 or z0 > z1:
        raise line.error("ranges that go from low to high")
    return Step(state == "on", ((x0, x1 + 1), (y0, y1 + 1), (z0, z1 + 1)))


def parse(text: str) -> list[Step]:
    """Return the steps in order."""
    return [parse_step(line) for line in read_lines(text)]


def volume(box: Box) -> int:
    """Return the number of cubes in a box."""
    (x0, x1), (y0, y1), (z0, z1) = box
    return (x1 - x0) * (y1 - y0) * (z1 - z0)


def intersect(one: Span, other: Span) -> Span:
    """Return what two spans share, which is nothing unless its start < its stop."""
    return max(one[0], other[0]), min(one[1], other[1])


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


def subtract(box: Box, hole: Box) -> Iterator[Box]:
    """Yield disjoint boxes that make up a box, less a hole that overlaps it."""
    core = list(box)
    for axis, (low, high) in enumerate(hole):
        start, stop = box[axis]
        if start < low:
            core[axis], start = (start, low), low
            yield tuple(core)
        if high < stop:
            core[axis], stop = (high, stop), high
            yield tuple(core)
        core[axis] = start, stop


def lit_boxes(groups: Iterable[list[Step]]) -> Iterator[Box]:
    """Yield the lit cubes as disjoint boxes, for separate regions' lists of steps."""
    tests = 0
    for steps in groups:
        boxes = [step.box for step in steps]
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


def clip(steps: list[Step], region: Box) -> list[Step]:
    """Return the part of each step that acts inside a region."""
    clipped = (Step(on, tuple(map(intersect, box, region))) for on, box in steps)
    return [step for step in clipped if all(start < stop for start, stop in step.box)]


def divide(steps: list[Step], region: Box) -> Iterator[list[Step]]:
    """Cut a region into parts that few steps touch, and yield the steps of each."""
    for axis, (start, stop) in enumerate(region if len(steps) > FEW_STEPS else ()):
        cut = median_low(box[axis][0] for _, box in steps)
        below = [step for step in steps if step.box[axis][0] < cut]
        above = [step for step in steps if step.box[axis][1] > cut]
        if 3 * max(len(below), len(above)) <= 2 * len(steps):
            for half, span in (below, (start, cut)), (above, (cut, stop)):
                if any(step.on for step in half):
                    yield from divide(half, (*region[:axis], span, *region[axis + 1 :]))
            return
    yield clip(steps, region)


def part1(steps: list[Step]) -> int:
    """Return the number of lit cubes with every coordinate from -50 to 50."""
    return sum(map(volume, lit_boxes([clip(steps, region=((-50, 51),) * 3)])))


def part2(steps: list[Step]) -> int:
    """Return the number of lit cubes in all of space."""
    reach = max(abs(end) for _, box in steps for span in box for end in span)
    return sum(map(volume, lit_boxes(divide(steps, region=((-reach, reach),) * 3))))
