"""The registers after each instruction, and each prefix of A that the search visits."""

from collections.abc import Iterator

from advent.toolkit.steps import Step
from advent.year2024.day17 import (
    NAMES,
    Computer,
    State,
    execute,
    instructions,
    prefixes,
    run,
)


def show_part1(computer: Computer) -> Iterator[Step]:
    """Yield each instruction with its position, and the registers that it leaves."""
    a, b, c, program = computer
    state = State(a, b, c)
    while (at := state.pointer) < len(program):
        printed = execute(program, state)
        shown = "" if printed is None else printed
        values = {"A": state.a, "B": state.b, "C": state.c, "prints": shown}
        yield Step(f"{at}: {NAMES[program[at]]} {program[at + 1]}", values)


def show_part2(computer: Computer) -> Iterator[Step]:
    """Yield the program's listing, and then what each prefix of A prints."""
    program = computer.program
    listing = [f"{name} {operand}" for name, operand in instructions(program)]
    yield Step("The program", text="\n".join(listing))
    for a, lacking in prefixes(program, 0, len(program)):
        if a:
            printed = ",".join(map(str, run(program, a)))
            yield Step(f"Octal {a:o}", {"A": a, "prints": printed})
        if lacking == 0:
            return
