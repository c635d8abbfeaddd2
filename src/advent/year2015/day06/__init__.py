"""Apply each instruction to a slice of a NumPy array.

A rectangle is a pair of slices, and so a view of the grid that one array operation can
change. Part one uses Booleans and counts them. Part two uses 16-bit integers, lowers
only those that are above zero, and adds them up in 64 bits.

**Input.** Coordinates run from 0 to 999, and either pair of opposite corners may be
given, in either order. There are at most 10,000 instructions, so no brightness can
pass 20,000.

**Cost.** Time in proportion to the grid's area plus the total area of the rectangles.
The grids take 1 MB and 2 MB.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

SIZE = 1000
MAX_INSTRUCTIONS = 10_000


class Instruction(NamedTuple):
    """What to do, and to which rectangle."""

    action: str
    rows: slice
    columns: slice


def between(a: int, b: int) -> slice:
    """Return the slice that includes both coordinates and all that lies between."""
    return slice(min(a, b), max(a, b) + 1)


def parse_instruction(line: Line) -> Instruction:
    """Return the instruction on one line."""
    action, *numbers = line.match(
        r"(turn on|turn off|toggle) (\d+),(\d+) through (\d+),(\d+)",
        "'turn on', 'turn off' or 'toggle', then corners like '1,2 through 5,3'",
    )
    x1, y1, x2, y2 = map(int, numbers)
    if max(x1, y1, x2, y2) >= SIZE:
        raise line.error(f"coordinates below {SIZE}")
    return Instruction(action, between(y1, y2), between(x1, x2))


def parse(text: str) -> list[Instruction]:
    """Return the instructions in order."""
    lines = read_lines(text)
    if len(lines) > MAX_INSTRUCTIONS:
        raise InputError(f"the input has more than {MAX_INSTRUCTIONS:,} lines")
    return [parse_instruction(line) for line in lines]


def switch_lights(instructions: list[Instruction]) -> NDArray[np.bool_]:
    """Return which lights end up on, indexed [y, x]."""
    lit = np.zeros((SIZE, SIZE), dtype=np.bool_)
    for action, rows, columns in instructions:
        if action == "toggle":
            lit[rows, columns] ^= True
        else:
            lit[rows, columns] = action == "turn on"
    return lit


def adjust_lights(instructions: list[Instruction]) -> NDArray[np.int16]:
    """Return the final brightness of each light, indexed [y, x]."""
    brightness = np.zeros((SIZE, SIZE), dtype=np.int16)
    for action, rows, columns in instructions:
        rectangle = brightness[rows, columns]
        if action == "turn off":
            rectangle -= rectangle > 0
        else:
            rectangle += 2 if action == "toggle" else 1
    return brightness


def part1(instructions: list[Instruction]) -> int:
    """Return the number of lights that end up on."""
    return int(np.count_nonzero(switch_lights(instructions)))


def part2(instructions: list[Instruction]) -> int:
    """Return the total brightness."""
    return int(adjust_lights(instructions).sum(dtype=np.int64))
