"""A trace of the broken program, and the outcome of each swap."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2020.day08 import OPPOSITE, Program, run, swapped


def label(program: Program, position: int) -> str:
    """Return an instruction with its position, counted from 0."""
    operation, argument = program[position]
    return f"{position}: {operation} {argument:+}"


def show_part1(program: Program) -> Iterator[Step]:
    """Yield each instruction that runs, and then the one that would repeat."""
    last, final, visited = run(program)
    for position, accumulator in visited.items():
        yield Step(label(program, position), {"accumulator before": accumulator})
    yield Step(f"{label(program, last)} again", {"accumulator before": final})


def show_part2(program: Program) -> Iterator[Step]:
    """Yield where each swap leaves the machine, up to the one that works."""
    for index, (operation, _) in enumerate(program):
        if operation in OPPOSITE:
            position, accumulator, visited = run(swapped(program, index))
            outcome = "loops" if position in visited else "jumps outside"
            outcome = "ends" if position == len(program) else outcome
            values = {"outcome": outcome, "at": position, "accumulator": accumulator}
            yield Step(f"Swap {label(program, index)}", values)
            if position == len(program):
                return
