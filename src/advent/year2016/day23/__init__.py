"""Interpret a program that rewrites itself, skipping loops as they stand when reached.

The machine is [`advent.year2016.assembunny`][advent.year2016.assembunny]. Its code is
a tuple that `tgl` replaces with an altered copy, so a run never changes the parsed
program. Addition and multiplication loops are matched against the current code on
every visit. Neither contains a `tgl`, so neither can change while it is skipped.

**Input.** Any program of up to 300 lines that halts within 500,000 steps, a recognised
loop being one, and keeps its numbers within 4,096 bits. Real programs leave $n!$ plus
a constant in `a`, for a starting value of $n$, but nothing relies on that.

**Cost.** Constant work a step, apart from arithmetic on large numbers and a copy of
the code for each toggle. A real program takes $O(n)$ steps in place of $O(n!)$.
"""

from advent.year2016.assembunny import Program, parse_program, run


def parse(text: str) -> Program:
    """Return the instructions, which may include toggles."""
    return parse_program(text, "tgl")


def part1(program: Program) -> int:
    """Return register `a` after a run that starts with it at 7."""
    return run(program, a=7)


def part2(program: Program) -> int:
    """Return register `a` after a run that starts with it at 12."""
    return run(program, a=12)
