"""Run the BOOST program on the complete Intcode computer.

The [computer][advent.year2019.computer] turns every parameter into an address, so
reading and writing share the rules for the three modes. Its memory is a dictionary
whose missing cells are zero. It gets the input 1 for the self-test of part one, and 2
for the calculation of part two.

**Input.** The program outputs one number, after at most one input. Nothing is assumed
about what it calculates.

**Cost.** Constant time for each instruction executed, and memory for each cell touched.
"""

from advent.toolkit.errors import InputError
from advent.year2019.computer import Computer


def parse(text: str) -> list[int]:
    """Return the program."""
    return [int(number) for number in text.split(",")]


def boost(program: list[int], mode: int) -> int:
    """Return the first output, which on a correct computer is the only one."""
    outputs = Computer(program).run(mode)
    if not outputs:
        raise InputError("the program outputs nothing")
    return outputs[0]


def part1(program: list[int]) -> int:
    """Return the BOOST keycode."""
    return boost(program, 1)


def part2(program: list[int]) -> int:
    """Return the coordinates of the distress signal."""
    return boost(program, 2)
