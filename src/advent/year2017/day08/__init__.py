"""Interpret conditional additions on a dictionary of registers.

Parsing turns `dec` into the addition of the opposite amount, and a comparison's symbol
into a function from `operator`. One generator yields every write. Part one keeps the
last value of each register, and part two the greatest value of all.

**Input.** Every register that is named, even in a condition alone, exists from the
start with the value 0. Those zeros count towards both maxima.

**Cost.** $O(n)$ time and memory for $n$ instructions.
"""

import operator
from collections.abc import Callable, Iterator
from typing import NamedTuple

from advent.toolkit.parsing import Line, read_lines

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


class Instruction(NamedTuple):
    """Add `change` to `target` if `compare` holds between `tested` and `bound`."""

    target: str
    change: int
    tested: str
    compare: Callable[[int, int], bool]
    bound: int


def parse_instruction(line: Line) -> Instruction:
    """Return the instruction on one line."""
    target, verb, amount, tested, symbol, bound = line.match(
        r"([a-z]+) (inc|dec) (-?\d+) if ([a-z]+) ([<>]=?|[=!]=) (-?\d+)",
        "an instruction like 'x inc 4 if y <= -2'",
    )
    change = int(amount) if verb == "inc" else -int(amount)
    return Instruction(target, change, tested, COMPARISONS[symbol], int(bound))


def parse(text: str) -> list[Instruction]:
    """Return the instructions in order."""
    return [parse_instruction(line) for line in read_lines(text)]


def writes(program: list[Instruction]) -> Iterator[tuple[str, int]]:
    """Yield a register and its value whenever one is set, from the first zeros on."""
    registers = {name: 0 for step in program for name in (step.target, step.tested)}
    yield from registers.items()
    for target, change, tested, compare, bound in program:
        if compare(registers[tested], bound):
            registers[target] += change
            yield target, registers[target]


def part1(program: list[Instruction]) -> int:
    """Return the largest value in a register at the end."""
    return max(dict(writes(program)).values())


def part2(program: list[Instruction]) -> int:
    """Return the largest value that any register ever holds."""
    return max(value for _, value in writes(program))
