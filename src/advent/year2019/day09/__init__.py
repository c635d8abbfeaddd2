"""Run a program that needs the complete Intcode machine.

The [machine][advent.year2019.intcode] gets the input 1 for the self-test of part one,
and 2 for the calculation of part two. Either should write one number. A self-test that
writes more is naming faulty instructions, and then no answer is given.

**Input.** The program must halt after at most one input, within the machine's limits.
Nothing is assumed about what it calculates.

**Cost.** Constant time for each instruction executed, and memory in proportion to the
highest address used.
"""

from advent.year2019.intcode import Machine, Program, parse_program


def parse(text: str) -> Program:
    """Return the program."""
    return parse_program(text)


def boost(program: Program, mode: int) -> int:
    """Return the only number that the program writes in a mode."""
    machine = Machine(program)
    *faulty, answer = machine.run_to_halt(mode)
    if faulty:
        raise machine.fault(f"reports faulty instructions, starting with {faulty[0]}")
    return answer


def part1(program: Program) -> int:
    """Return the keycode that the self-test gives."""
    return boost(program, 1)


def part2(program: Program) -> int:
    """Return the coordinates that the program calculates."""
    return boost(program, 2)
