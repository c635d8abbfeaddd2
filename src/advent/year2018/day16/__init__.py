"""Try every operation on every sample, then name the opcodes by elimination.

A sample fits the operations that turn its first registers into its second. Part one
counts the samples that fit at least three. In part two, an opcode's candidates are the
operations that fit all of its samples. Settling any opcode with one candidate, and
striking that operation from the others, finds the numbering whenever there is only one.
The program then runs from top to bottom.

**Input.** An operand above 3 rules out the operations that would take it for a
register. Part two needs a program, samples that allow exactly one numbering of all
sixteen opcodes, and results of at most 64 bits.

**Cost.** Sixteen operations for each sample, and one for each line of the program.
"""

from typing import NamedTuple

from advent.toolkit.elimination import eliminate
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_blocks
from advent.year2018.instructions import OPERATIONS, execute, registers_used

Numbered = tuple[int, int, int, int]  # (opcode, a, b, c)


class Sample(NamedTuple):
    """An instruction, and the four registers before and after it."""

    before: list[int]
    instruction: Numbered
    after: list[int]


class Manual(NamedTuple):
    """The samples, and the program that follows them."""

    samples: list[Sample]
    program: list[Numbered]


def parse_numbered(line: Line) -> Numbered:
    """Return an instruction that has a number in place of its operation."""
    expected = "an opcode below 16, two operands and a register, like '12 0 7 3'"
    opcode, a, b, c = line.ints(r"(\d|1[0-5]) (\d+) (\d+) ([0-3])", expected)
    return opcode, a, b, c


def parse_sample(block: list[Line]) -> Sample:
    """Return the sample that a block of lines describes."""
    if len(block) != 3:
        raise block[0].error("the start of a sample of three lines")
    registers = r" +\[(\d+), (\d+), (\d+), (\d+)\]"
    before = block[0].ints("Before:" + registers, "'Before: [A, B, C, D]'")
    after = block[2].ints("After:" + registers, "'After:  [A, B, C, D]'")
    return Sample(before, parse_numbered(block[1]), after)


def parse(text: str) -> Manual:
    """Return the samples and the program, which is empty if there is none."""
    blocks = read_blocks(text)
    has_program = len(blocks) > 1 and not blocks[-1][0].text.startswith("Before")
    program = blocks.pop() if has_program else []
    return Manual(list(map(parse_sample, blocks)), list(map(parse_numbered, program)))


def fitting(sample: Sample) -> set[str]:
    """Return the operations that could have produced a sample."""
    before, (_, a, b, c), after = sample
    if before[:c] != after[:c] or before[c + 1 :] != after[c + 1 :]:
        return set()
    names = list(OPERATIONS)
    if max(a, b) > 3:
        names = [name for name in names if max(registers_used((name, a, b, c))) <= 3]
    return {name for name in names if OPERATIONS[name](before, a, b) == after[c]}


def candidates(samples: list[Sample]) -> dict[int, set[str]]:
    """Return, for each opcode, the operations that fit all of its samples."""
    possible = {opcode: set(OPERATIONS) for opcode in range(16)}
    for sample in samples:
        possible[sample.instruction[0]] &= fitting(sample)
    return possible


def part1(manual: Manual) -> int:
    """Return the number of samples that fit three operations or more."""
    return sum(len(fitting(sample)) >= 3 for sample in manual.samples)


def part2(manual: Manual) -> int:
    """Return what the program leaves in register 0."""
    if not manual.program:
        raise InputError("no program follows the samples (is this all of it?)")
    names = eliminate(candidates(manual.samples), "the opcodes and the operations")
    registers = [0, 0, 0, 0]
    for opcode, a, b, c in manual.program:
        instruction = names[opcode], a, b, c
        if max(a, b) > 3 and max(registers_used(instruction)) > 3:
            raise InputError(f"'{opcode} {a} {b} {c}' reads a register above 3")
        execute(instruction, registers)
    return registers[0]
