"""Interpret the program, one instruction at a time.

The machine has two registers and a position, and stops when the position leaves the
program at either end. The parts differ in the first value of `a`. The real programs
that we have seen build a number and count its Collatz steps to 1, but the solver
relies on no line number, constant or shape.

**Input.** `hlf` rounds an odd value down. A run is refused if it takes more than
100,000 steps, or if a register exceeds $10^{100}$.

**Cost.** Linear in the instructions carried out, of which the real runs that we
have seen have one or two thousand.
"""

from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MAX_STEPS = 100_000
MAX_VALUE = 10**100

Registers = dict[str, int]


class Instruction(NamedTuple):
    """An operation, with whichever of a register and an offset it takes."""

    name: str
    register: str = ""
    offset: int = 0


def parse_instruction(line: Line) -> Instruction:
    """Return the instruction on a line."""
    expected = "an instruction like 'inc a', 'jmp -3' or 'jie b, +2'"
    if line.text.startswith("jmp"):
        [distance] = line.ints(r"jmp ([+-]\d+)", expected)
        return Instruction("jmp", offset=distance)
    if line.text.startswith("ji"):
        name, register, offset = line.match(r"(jie|jio) ([ab]), ([+-]\d+)", expected)
        return Instruction(name, register, int(offset))
    name, register = line.match(r"(hlf|tpl|inc) ([ab])", expected)
    return Instruction(name, register)


def parse(text: str) -> list[Instruction]:
    """Return the program."""
    return [parse_instruction(line) for line in read_lines(text)]


def execute(instruction: Instruction, registers: Registers) -> int:
    """Carry out an instruction on the registers, and return how far to move."""
    name, register, offset = instruction
    match name:
        case "hlf":
            registers[register] //= 2
        case "tpl":
            registers[register] *= 3
        case "inc":
            registers[register] += 1
        case "jmp":
            return offset
        case "jie" if registers[register] % 2 == 0:
            return offset
        case "jio" if registers[register] == 1:
            return offset
    return 1


def run(program: list[Instruction], a: int) -> Registers:
    """Return the registers at the end of a run that starts with a value in `a`."""
    registers, position = {"a": a, "b": 0}, 0
    for _ in range(MAX_STEPS):
        position += execute(program[position], registers)
        if max(registers.values()) > MAX_VALUE:
            raise InputError("a register has grown past 100 digits")
        if not 0 <= position < len(program):
            return registers
    raise InputError(f"the program is still running after {MAX_STEPS:,} steps")


def part1(program: list[Instruction]) -> int:
    """Return the final value of `b`."""
    return run(program, a=0)["b"]


def part2(program: list[Instruction]) -> int:
    """Return the final value of `b` when `a` starts at 1."""
    return run(program, a=1)["b"]
