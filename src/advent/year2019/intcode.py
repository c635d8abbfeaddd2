"""The quick, guarded Intcode machine, which twelve puzzles of 2019 run their input on.

A `Machine` runs until it halts or wants an input that it hasn't been given, and
returns what it printed meanwhile. The next call to `run` carries on from there, so one
method serves batch jobs, conversations and networks of machines. The plain
[`Computer`][advent.year2019.computer.Computer] is the one to learn from.

>>> doubler = Machine([3, 9, 102, 2, 9, 9, 4, 9, 99, 0])
>>> doubler.run(), doubler.halted
([], False)
>>> doubler.run(21), doubler.halted
([42], True)

**Limits.** Memory grows on demand, up to `MAX_MEMORY` cells. A machine executes
`MAX_STEPS` instructions at most in its life, and refuses to make a number of over
`MAX_BITS` bits. Real programs stay far below all three.
"""

from collections import deque
from collections.abc import Sequence
from copy import copy
from itertools import product
from typing import Self

from advent.toolkit.errors import InputError
from advent.year2019.program_checks import check_program

Program = tuple[int, ...]

MAX_MEMORY = 1_000_000
MAX_STEPS = 10_000_000
MAX_BITS = 256

ADD = 1
MULTIPLY = 2
READ = 3
WRITE = 4
JUMP_IF = 5
JUMP_UNLESS = 6
LESS = 7
EQUAL = 8
SHIFT = 9
HALT = 99

PARAMETERS = {
    **dict.fromkeys((ADD, MULTIPLY, LESS, EQUAL), 3),
    **dict.fromkeys((JUMP_IF, JUMP_UNLESS), 2),
    **dict.fromkeys((READ, WRITE, SHIFT), 1),
    HALT: 0,
}

POSITION = 0
IMMEDIATE = 1
RELATIVE = 2
MODES = POSITION, IMMEDIATE, RELATIVE

# Every instruction, split ahead of time: opcode, three modes, number of parameters.
DECODED = {
    opcode + 100 * a + 1000 * b + 10_000 * c: (opcode, a, b, c, count)
    for opcode, count in PARAMETERS.items()
    for a, b, c in product(MODES, MODES, (POSITION, RELATIVE))
    if (opcode, a) != (READ, IMMEDIATE)
}


def parse_program(text: str) -> Program:
    """Return the numbers of an Intcode program."""
    return tuple(check_program(text))


class Machine:
    """A running program, with its own copy of the memory."""

    def __init__(self, program: Sequence[int]) -> None:
        self.memory = list(program)
        self.inputs: deque[int] = deque()
        self.pointer = self.base = self.steps = 0
        self.last_step = MAX_STEPS  # A caller with less patience can lower it.
        self.halted = False

    def run(self, *inputs: int) -> list[int]:
        """Return the outputs up to the next halt or wait for input."""
        self.inputs.extend(inputs)
        outputs: list[int] = []
        while True:
            try:
                self.execute(outputs)
                return outputs
            except IndexError:
                # The instruction that overran has changed nothing, so it can be redone.
                if len(self.memory) >= MAX_MEMORY:
                    raise self.fault(f"uses over {MAX_MEMORY:,} cells") from None
                size = len(self.memory)
                self.memory += [0] * min(size + 1, MAX_MEMORY - size)
            except KeyError as unknown:
                raise self.fault(f"has no instruction {unknown}") from None

    def run_to_halt(self, *inputs: int) -> list[int]:
        """Return the outputs of a program that must write something and then halt."""
        outputs = self.run(*inputs)
        if not self.halted:
            raise self.fault("wants more input (is this the right day's?)")
        if not outputs:
            raise self.fault("halts without writing anything")
        return outputs

    def execute(self, outputs: list[int]) -> None:
        """Carry out instructions until one halts or has to wait."""
        # Local variables are much quicker than attributes.
        memory, at, base, step = self.memory, self.pointer, self.base, self.steps
        try:
            for step in range(self.steps, self.last_step):  # noqa: B007
                opcode, mode_a, mode_b, mode_c, count = DECODED[memory[at]]
                if opcode == HALT:
                    self.halted = True
                    return

                # Each parameter becomes an address; an immediate one is its own.
                a = at + 1
                if mode_a != IMMEDIATE:
                    a = memory[a] + base if mode_a else memory[a]
                    if a < 0:
                        break
                if count == 1:
                    if opcode == SHIFT:
                        base += memory[a]
                    elif opcode == WRITE:
                        outputs.append(memory[a])
                    elif self.inputs:
                        memory[a] = self.inputs[0]
                        self.inputs.popleft()
                    else:
                        return  # A READ has to wait.
                    at += 2
                    continue

                b = at + 2
                if mode_b != IMMEDIATE:
                    b = memory[b] + base if mode_b else memory[b]
                    if b < 0:
                        break
                if count == 2:
                    jumps = memory[a] if opcode == JUMP_IF else not memory[a]
                    at = memory[b] if jumps else at + 3
                    if at < 0:
                        break
                    continue

                c = memory[at + 3] + base if mode_c else memory[at + 3]
                if c < 0:
                    break
                if opcode == ADD:
                    value = memory[a] + memory[b]
                elif opcode == MULTIPLY:
                    value = memory[a] * memory[b]
                elif opcode == LESS:
                    value = 1 if memory[a] < memory[b] else 0
                else:
                    value = 1 if memory[a] == memory[b] else 0
                if value.bit_length() > MAX_BITS:
                    raise self.fault(f"makes a number of over {MAX_BITS} bits")
                memory[c] = value
                at += 4
            else:
                step = self.last_step
                raise self.fault(f"is still running after {step:,} instructions")
            raise self.fault("uses a negative address")
        finally:
            self.pointer, self.base, self.steps = at, base, step

    def fork(self) -> Self:
        """Return a machine in the same state, which runs on independently."""
        twin = copy(self)
        twin.memory, twin.inputs = self.memory.copy(), self.inputs.copy()
        return twin

    def fault(self, problem: str) -> InputError:
        """Return the error for a program that can't go on."""
        return InputError(f"the Intcode program {problem}")
