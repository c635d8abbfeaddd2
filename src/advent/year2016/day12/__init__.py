"""Interpret the program, carrying out each counting loop in a single step.

The machine is [`advent.year2016.assembunny`][advent.year2016.assembunny]. Two `inc` or
`dec` lines, closed by a `jnz` on one of their registers, are an addition. The same
loop inside a second one, which refills its counter, is a multiplication. Both are
recognised wherever they occur, and everything else is run line by line.

**Input.** Any program of `cpy`, `inc`, `dec` and `jnz`, with up to 300 lines, that
halts within 500,000 steps and keeps its numbers within 4,096 bits. A recognised loop
is one step. Real programs take fewer than 200.

**Cost.** Constant work a step, apart from arithmetic on large numbers.
"""

from advent.year2016.assembunny import Program, parse_program, run


def parse(text: str) -> Program:
    """Return the instructions."""
    return parse_program(text)


def part1(program: Program) -> int:
    """Return register `a` after a run that starts with every register at 0."""
    return run(program)


def part2(program: Program) -> int:
    """Return register `a` after a run that starts with `c` at 1."""
    return run(program, c=1)
