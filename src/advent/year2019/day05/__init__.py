"""Run a self-test on the Intcode machine, and check what it reports.

The [machine][advent.year2019.intcode] is given one input, the system's ID: 1 in part
one and 5 in part two. The last output is the answer. Each earlier one is the error in
one test, so the answer is only given if they are all zero.

**Input.** The program must halt after at most one input and at least one output,
within the machine's limits.

**Cost.** Constant time for each instruction executed.
"""

from advent.year2019.intcode import Machine, Program, parse_program


def parse(text: str) -> Program:
    """Return the program."""
    return parse_program(text)


def diagnose(program: Program, system: int) -> int:
    """Return the diagnostic code for a system, if all its tests pass."""
    machine = Machine(program)
    *errors, code = machine.run_to_halt(system)
    for test, error in enumerate(errors, 1):
        if error:
            raise machine.fault(f"reports that test {test} is out by {error}")
    return code


def part1(program: Program, *, system: int = 1) -> int:
    """Return the diagnostic code of the air conditioner."""
    return diagnose(program, system)


def part2(program: Program, *, system: int = 5) -> int:
    """Return the diagnostic code of the radiator controller."""
    return diagnose(program, system)
