r"""Run an Intcode program once with numbers, and once with unknowns.

Part one patches cells 1 and 2 and runs the [machine][advent.year2019.intcode]. Part
two follows the same instructions with cells of the form $c + an + bv$, for noun $n$
and verb $v$. Any value that can't be shown to have that form is marked unknown. If
cell 0 ends as a formula, the 10,000 pairs are tried on it, and otherwise on the
machine. Where several pairs fit, the least answer is given.

**Input.** At most 2,000 cells. For part two, every opcode that is reached is 1, 2 or
99, and every address lies inside the program. Neither depends on the noun or the verb,
except that those two may themselves be addresses to read. All of this is checked.

**Cost.** $O(k + p)$ for $k$ cells and $p$ pairs, or $O(kp)$ without a formula.
"""

from dataclasses import dataclass
from functools import partial
from itertools import product

from advent.toolkit.errors import InputError
from advent.year2019.intcode import (
    ADD,
    HALT,
    MAX_BITS,
    MULTIPLY,
    Machine,
    Program,
    parse_program,
)


def parse(text: str) -> Program:
    """Return the program."""
    program = parse_program(text)
    if not 5 <= len(program) <= 2000:
        raise InputError(f"expected 5 to 2,000 numbers, found {len(program):,}")
    return program


def run(program: Program, noun: int, verb: int) -> int:
    """Return what cell 0 holds after a run with this noun and verb."""
    machine = Machine(program)
    machine.memory[1:3] = noun, verb
    if machine.run() or not machine.halted:
        raise machine.fault("uses input or output (is this the right day's input?)")
    return machine.memory[0]


@dataclass(frozen=True)
class Linear:
    """A constant, plus some number of nouns, plus some number of verbs."""

    constant: int
    nouns: int = 0
    verbs: int = 0

    def __call__(self, noun: int, verb: int) -> int:
        """Return the value for one noun and verb."""
        return self.constant + self.nouns * noun + self.verbs * verb


Cell = Linear | None  # None is a value for which we have no formula.


def combine(opcode: int, x: Cell, y: Cell) -> Cell:
    """Return the sum or the product of two cells."""
    if x is None or y is None:
        return None
    if opcode == ADD:
        return Linear(x.constant + y.constant, x.nouns + y.nouns, x.verbs + y.verbs)
    for factor, other in (x, y), (y, x):
        k = factor.constant
        if factor == Linear(k) and k.bit_length() <= MAX_BITS:
            return Linear(k * other.constant, k * other.nouns, k * other.verbs)
    return None


def trace(program: Program) -> Cell:
    """Return what cell 0 ends up holding, in terms of the noun and the verb."""
    unknowns = Linear(0, nouns=1), Linear(0, verbs=1)
    memory: list[Cell] = [Linear(number) for number in program]
    memory[1:3] = unknowns

    def fixed(at: int, allowed: range | tuple[int, ...] = range(len(memory))) -> int:
        cell = memory[at] if at < len(memory) else None
        if cell and cell == Linear(cell.constant) and cell.constant in allowed:
            return cell.constant
        raise InputError(
            f"cell {at} must hold a valid opcode or address,"
            " and the same one for every noun and verb"
        )

    at = 0
    while (opcode := fixed(at, (ADD, MULTIPLY, HALT))) != HALT:
        target = fixed(at + 3)
        x, y = (
            None if memory[place] in unknowns else memory[fixed(place)]
            for place in (at + 1, at + 2)
        )
        memory[target] = combine(opcode, x, y)
        at += 4
    return memory[0]


def part1(program: Program, *, noun: int = 12, verb: int = 2) -> int:
    """Return the result of the patched program."""
    return run(program, noun, verb)


def part2(program: Program, *, target: int = 19_690_720) -> int:
    """Return 100 times the noun, plus the verb, for the pair that makes the target."""
    result = trace(program) or partial(run, program)
    for noun, verb in product(range(100), repeat=2):
        if result(noun, verb) == target:
            return 100 * noun + verb
    raise InputError(f"no noun and verb from 0 to 99 produce {target}")
