r"""Steer a robot by an Intcode program, and keep its paint in a dictionary.

Each time the program waits, it is given the colour under the robot, and each pair that
it prints is a colour and a turn. With $y$ growing downwards, a right turn takes the
heading $(dx, dy)$ to $(-dy, dx)$ and a left turn to $(dy, -dx)$. Only painted panels
are stored, so part one is the size of the dictionary and part two draws its ones.

**Input.** The program must print whole pairs of zeros and ones between its reads, and
halt within 200,000 moves. The hull has no bounds.

**Cost.** Constant time a move, on top of the program's own instructions. Memory grows
with the number of panels painted.
"""

from collections.abc import Iterator
from enum import IntEnum

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.picture import Picture
from advent.year2019.intcode import Machine, Program, parse_program

MAX_MOVES = 200_000


class Colour(IntEnum):
    """A panel's colour, as the program numbers it."""

    BLACK = 0
    WHITE = 1


def parse(text: str) -> Program:
    """Return the robot's program."""
    return parse_program(text)


def turn(heading: Point, right: int) -> Point:
    """Return a heading after a quarter turn: 0 is to the left, and 1 to the right."""
    dx, dy = heading
    return (-dy, dx) if right else (dy, -dx)


def orders(outputs: list[int]) -> Iterator[tuple[int, int]]:
    """Return what the program printed, as (colour, turn) pairs."""
    if len(outputs) % 2 or not set(outputs) <= {0, 1}:
        raise InputError(f"expected pairs of zeros and ones, found {outputs[:6]}")
    return zip(outputs[::2], outputs[1::2], strict=True)


def paint(program: Program, start: int) -> dict[Point, int]:
    """Return the last colour of each painted panel. `start` is the first panel's."""
    brain = Machine(program)
    painted: dict[Point, int] = {}
    position, heading, moves = (0, 0), (0, -1), 0
    outputs = brain.run()
    while moves <= MAX_MOVES:
        for colour, right in orders(outputs):
            painted[position] = colour
            heading = turn(heading, right)
            position = position[0] + heading[0], position[1] + heading[1]
        if brain.halted:
            return painted
        outputs = brain.run(painted.get(position, Colour.BLACK if painted else start))
        moves += len(outputs) // 2 or 1
    raise InputError(f"the robot hasn't stopped after {MAX_MOVES:,} moves")


def part1(program: Program) -> int:
    """Return the number of panels that are painted at least once."""
    painted = paint(program, Colour.BLACK)
    if not painted:
        raise InputError("the robot paints nothing (is this the right day's input?)")
    return len(painted)


def part2(program: Program) -> Picture:
    """Return the white panels, after a start on a white one."""
    painted = paint(program, Colour.WHITE)
    return Picture.of(
        [panel for panel, colour in painted.items() if colour == Colour.WHITE]
    )
