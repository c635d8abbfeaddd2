r"""Switch single cubes in the small region, and whole boxes in all of space.

Part one keeps a set of the lit cubes, and trims each step to the region. Part two keeps
the lit cubes as a list of boxes that don't overlap. Each step cuts its cuboid out of
every box that it meets, which leaves at most six smaller boxes of each, and an `on`
step then adds its cuboid. Boxes are products of half-open intervals.

**Cost.** For $n$ steps, part one switches at most $101^3 n$ cubes. Part two makes
$O(nb)$ overlap tests if the list grows to $b$ boxes, whatever their size.
"""

import re
from collections.abc import Iterator
from itertools import product

Span = tuple[int, int]  # start and stop, where the stop is left out
Box = tuple[Span, ...]  # the spans of x, y and z
Reboot = list[tuple[bool, Box]]  # whether each step switches on, and its cuboid


def parse(text: str) -> Reboot:
    """Return the reboot steps in order."""
    steps: Reboot = []
    for line in text.splitlines():
        x0, x1, y0, y1, z0, z1 = map(int, re.findall(r"-?\d+", line))
        box = (x0, x1 + 1), (y0, y1 + 1), (z0, z1 + 1)
        steps.append((line.startswith("on"), box))
    return steps


REGION = (-50, 51)


def intersect(one: Span, other: Span) -> Span:
    """Return what two spans share, which is nothing unless its start < its stop."""
    return max(one[0], other[0]), min(one[1], other[1])


def cubes_in_region(box: Box) -> Iterator[tuple[int, ...]]:
    """Return the cubes of a box that have every coordinate from -50 to 50."""
    xs, ys, zs = (range(*intersect(span, REGION)) for span in box)
    return product(xs, ys, zs)


def part1(steps: Reboot) -> int:
    """Return the number of lit cubes in the region."""
    lit: set[tuple[int, ...]] = set()
    for on, box in steps:
        if on:
            lit.update(cubes_in_region(box))
        else:
            lit.difference_update(cubes_in_region(box))
    return len(lit)


def volume(box: Box) -> int:
    """Return the number of cubes in a box."""
    (x0, x1), (y0, y1), (z0, z1) = box
    return (x1 - x0) * (y1 - y0) * (z1 - z0)


def overlap(box: Box, other: Box) -> bool:
    """Return whether two boxes share a cube."""
    for (start, stop), (low, high) in zip(box, other, strict=True):
        if stop <= low or high <= start:
            return False
    return True


def subtract(box: Box, hole: Box) -> Iterator[Box]:
    """Yield disjoint boxes that make up a box, less a hole that overlaps it."""
    core = list(box)
    for axis, (low, high) in enumerate(hole):
        start, stop = box[axis]
        if start < low:
            core[axis] = start, low
            yield tuple(core)
            start = low
        if high < stop:
            core[axis] = high, stop
            yield tuple(core)
            stop = high
        core[axis] = start, stop


def switch(lit: list[Box], on: bool, cuboid: Box) -> list[Box]:
    """Return the lit boxes after one more step."""
    after: list[Box] = []
    for box in lit:
        if overlap(box, cuboid):
            after.extend(subtract(box, cuboid))
        else:
            after.append(box)
    if on:
        after.append(cuboid)
    return after


def part2(steps: Reboot) -> int:
    """Return the number of lit cubes in all of space."""
    lit: list[Box] = []
    for on, cuboid in steps:
        lit = switch(lit, on, cuboid)
    return sum(map(volume, lit))
