"""Moves with colours. Each part's trench must close, and not meet itself on the way."""

import re
from bisect import bisect_left
from itertools import accumulate, pairwise
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.input_traits import Size
from advent.toolkit.intervals import Span
from advent.toolkit.parsing import check_lines
from advent.year2023.day18 import Move, decode, parse, trace

REAL_SIZE = Size(lines=(610, 740), characters=(8_800, 10_000))


def check(text: str) -> None:
    """Refuse a line that isn't a move and a colour."""
    check_lines(text, r"[RDLU] \d+ \(#[0-9a-f]{6}\)", "a move like 'R 4 (#00a5c2)'")


def dug(old: int, new: int) -> Span:
    """Return what a move digs along one axis, without the corner that it leaves."""
    return (old + 1, new + 1) if new > old else (new, max(old, new + 1))


def meets_itself(corners: list[Point]) -> bool:
    """Return whether any cell is dug twice, by a sweep from left to right.

    The spans of rows in the current column are kept sorted, and don't overlap so far.
    So a new one that overlaps any of them overlaps a neighbour in the list.
    """
    events = []
    for (x0, y0), (x1, y1) in pairwise(corners):
        (start, stop), rows = dug(x0, x1), dug(y0, y1)
        events += [(start, True, rows), (stop, False, rows)]
    column: list[Span] = []
    for _, begins, rows in sorted(events):  # At each x, the endings sort first.
        place = bisect_left(column, rows)
        if begins:
            column.insert(place, rows)
            nearby = column[max(place - 1, 0) : place + 2]
            if any(upper[1] > lower[0] for upper, lower in pairwise(nearby)):
                return True
        else:
            del column[place]
    return False


def check_trench(moves: list[Move]) -> None:
    """Refuse moves that don't make a single loop."""
    corners = trace([(heading, distance) for heading, distance in moves if distance])
    if corners[-1] != corners[0]:
        raise InputError("the trench doesn't return to its start (is this all of it?)")
    if meets_itself(corners):
        raise InputError("the trench runs into itself, so it isn't a single loop")


def check_part1(text: str) -> None:
    """Refuse letters and numbers that don't make a loop."""
    check_trench([move for move, _ in parse(text)])


def check_part2(text: str) -> None:
    """Refuse colours that aren't moves, or that don't make a loop."""
    colours = re.findall(r"#(\w+)", text)
    for colour in colours:
        if colour[5] not in "0123":
            raise InputError(
                f"the colour #{colour} doesn't end in a heading from 0 to 3"
            )
    check_trench([decode(colour) for colour in colours])


def random_trench(random: Random, hills: int, lengths: range) -> list[Move]:
    """Return a clockwise loop of two skylines, the lower one upside down."""
    widths, side = random.choices(lengths, k=2 * hills + 1), random.choice(lengths)
    moves: list[Move] = []
    for along, outwards, inwards in "RUD", "LDU":
        rises = random.choices(lengths, k=hills)
        rises += [-rise for rise in rises]
        random.shuffle(rises)
        random.shuffle(widths)
        # Starting from its lowest point, a skyline never dips into the other one.
        heights = list(accumulate(rises, initial=0))
        lowest = heights.index(min(heights))
        rises = [*rises[lowest:], *rises[:lowest], -side]
        for width, rise in zip(widths, rises, strict=True):
            moves += [(along, width), (outwards if rise > 0 else inwards, abs(rise))]
    return moves


def generate(random: Random, scale: float) -> str:
    """Return two loops that turn after every move. The cell (1, 1) is inside both."""
    hills = max(1, round(82 * scale))
    small = random_trench(random, hills, range(2, 13))
    large = random_trench(random, hills, range(10_000, 700_000))
    return "\n".join(
        f"{heading} {distance} (#{far:05x}{'RDLU'.index(way)})"
        for (heading, distance), (way, far) in zip(small, large, strict=True)
    )
