r"""Try each starting value until one prints 0, 1, 0, 1 and comes back to an old state.

The machine is [`advent.year2016.assembunny`][advent.year2016.assembunny], with one
more shortcut, for the eight-line loop that divides by a constant. A candidate fails
when it prints a wrong value or halts. It passes when the line, the registers, the
code and the value just printed are all as they were at an earlier output, since the
machine must then repeat the outputs in between for ever. Only one earlier state is
kept, and it is renewed whenever the number of outputs is a power of two.

**Input.** Real programs print the binary digits of $a + k$, lowest first, over and
over, but nothing relies on that. The candidates have 500,000 steps between them, a
recognised loop being one. A program is refused if a candidate uses them up by looping
in silence, or by alternating without ever repeating a state. The machine's other
limits are 300 lines and 4,096 bits.

**Cost.** On a real program, $O(A + \log k)$ steps for an answer of $A$: a candidate is
rejected after two outputs on average, and an output takes a constant number of steps.
"""

from advent.toolkit.errors import InputError
from advent.year2016.assembunny import MAX_STEPS, Machine, Program, parse_program


def parse(text: str) -> Program:
    """Return the instructions, of which at least one must print."""
    program = parse_program(text, "tgl", "out")
    if all(instruction.name != "out" for instruction in program):
        raise InputError("the program has no 'out' (is this the right day's input?)")
    return program


def skip_division(machine: Machine) -> bool:
    """Carry out the division loop at this line; return whether there was one."""
    match machine.code[machine.line : machine.line + 8]:
        case [
            ("cpy", int(divisor), str(countdown)),
            ("jnz", str(dividend), 2),
            ("jnz", 1, 6),
            *middle,
            ("inc", str(quotient), _),
            ("jnz", 1, -7),
        ] if middle == [
            ("dec", dividend, None),
            ("dec", countdown, None),
            ("jnz", countdown, -4),
        ]:
            held = machine.registers
            separate = len({dividend, countdown, quotient}) == 3
            if separate and divisor > 0 and held[dividend] >= 0:
                groups, remainder = divmod(held[dividend], divisor)
                held[quotient] += groups
                held[dividend], held[countdown] = 0, divisor - remainder
                machine.line += 8
                return True
    return False


def judge(machine: Machine, budget: int) -> tuple[bool, int]:
    """Return whether a machine prints 0, 1, 0, 1 for ever, and the steps that took."""
    saved, printed = None, 0
    for steps in range(1, budget + 1):
        if not skip_division(machine):
            machine.advance()
        if machine.output:
            wanted = printed % 2
            if machine.output.pop() != wanted:
                return False, steps
            state = (machine.line, *machine.registers.values(), machine.code, wanted)
            if state == saved:
                return True, steps
            printed += 1
            if printed.bit_count() == 1:  # a power of two
                saved = state
        if not machine.running():
            return False, steps
    raise InputError(f"no clock signal was confirmed in {MAX_STEPS:,} steps")


def part1(program: Program) -> int:
    """Return the least positive value of `a` that makes the program a clock."""
    a, budget, is_clock = 0, MAX_STEPS, False
    while not is_clock:
        a += 1
        is_clock, steps = judge(Machine(program, a=a), budget)
        budget -= steps
    return a
