"""Try every order of the phases, on five Intcode machines that take turns.

Each [machine][advent.year2019.intcode] runs until it needs an input that hasn't come,
and everything it wrote goes to the next. Part one is one such lap. Part two repeats
laps until one yields nothing. A machine has one source and waits for it, so the
order of the turns can't affect any signal.

**Input.** In part one, each chain must deliver exactly one signal. In part two, each
loop must deliver at least one, and end without a deadlock. The five machines of a chain
or a loop may execute `MAX_WORK` instructions between them, with 20 cells of memory
counting as one. Real ones need under 400.

**Cost.** $5! = 120$ orders a part, with five runs of the program for each.
"""

from collections.abc import Iterable
from itertools import permutations

from advent.toolkit.errors import InputError
from advent.year2019.intcode import Machine, Program, parse_program

MAX_WORK = 10_000


def parse(text: str) -> Program:
    """Return the program that every amplifier runs."""
    return parse_program(text)


def amplifier(program: Program, phase: int) -> Machine:
    """Return a fresh machine, whose first input will be its phase."""
    machine = Machine(program)
    machine.last_step = MAX_WORK
    machine.inputs.append(phase)
    return machine


def lap(amplifiers: list[Machine], signals: list[int]) -> list[int]:
    """Return what the last amplifier writes, after each has had one turn."""
    work = 0
    for machine in amplifiers:
        signals = machine.run(*signals)
        work += machine.steps + len(machine.memory) // 20
    if work > MAX_WORK:
        raise InputError(f"the amplifiers need over {MAX_WORK:,} steps of work")
    return signals


def chain(program: Program, phases: Iterable[int]) -> int:
    """Return the signal that leaves a row of amplifiers."""
    signals = lap([amplifier(program, phase) for phase in phases], [0])
    if len(signals) != 1:
        raise InputError(f"the last amplifier sends {len(signals)} signals, not one")
    return signals[0]


def feedback(program: Program, phases: Iterable[int]) -> int:
    """Return the last signal that leaves a loop of amplifiers."""
    amplifiers = [amplifier(program, phase) for phase in phases]
    signals, thrust = [0], None
    while signals := lap(amplifiers, signals):
        thrust = signals[-1]
    if thrust is None or not amplifiers[-1].halted:
        raise InputError("the loop stalls, or ends without sending a signal")
    return thrust


def part1(program: Program) -> int:
    """Return the highest signal that a row can send."""
    return max(chain(program, phases) for phases in permutations(range(5)))


def part2(program: Program) -> int:
    """Return the highest signal that a loop can send."""
    return max(feedback(program, phases) for phases in permutations(range(5, 10)))
