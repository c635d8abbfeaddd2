"""Follow a program until a position repeats, and repair it by searching from the end.

No jump depends on the accumulator, so each instruction has one fixed successor, and a
repeated position means an endless loop. A search backwards from the end finds the
positions that lead there, and what each route adds to the accumulator. A swap repairs
the program exactly when the broken run executes that instruction and its new successor
is one of those positions.

**Input.** A program ends only at the position just after its last instruction, and a
jump to anywhere else outside it is a failure. Part one needs a loop. Part two needs a
program that doesn't end as it stands, and all of its repairs must give one answer.

**Cost.** $O(n)$ time and memory for $n$ instructions.
"""

from collections import defaultdict
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import breadth_first


class Instruction(NamedTuple):
    """One line of the program."""

    operation: str
    argument: int

    @property
    def gain(self) -> int:
        """What the instruction adds to the accumulator."""
        return self.argument if self.operation == "acc" else 0

    @property
    def move(self) -> int:
        """What the instruction adds to the position."""
        return self.argument if self.operation == "jmp" else 1


class Run(NamedTuple):
    """What a program did, and the state in which it was stopped."""

    visited: dict[int, int]  # position -> the accumulator on arriving there
    position: int
    accumulator: int


def parse(text: str) -> list[Instruction]:
    """Return the instructions in order."""
    pattern, expected = r"(acc|jmp|nop) ([+-]\d+)", "an instruction like 'jmp -2'"
    fields = (line.match(pattern, expected) for line in read_lines(text))
    return [Instruction(operation, int(argument)) for operation, argument in fields]


def run(program: list[Instruction]) -> Run:
    """Return a run up to the first position that repeats or is outside the program."""
    visited: dict[int, int] = {}
    position = accumulator = 0
    while 0 <= position < len(program) and position not in visited:
        visited[position] = accumulator
        accumulator += program[position].gain
        position += program[position].move
    return Run(visited, position, accumulator)


def swap(instruction: Instruction) -> Instruction:
    """Return a `jmp` as a `nop`, a `nop` as a `jmp`, and an `acc` unchanged."""
    other = {"jmp": "nop", "nop": "jmp", "acc": "acc"}[instruction.operation]
    return Instruction(other, instruction.argument)


def exits(program: list[Instruction]) -> dict[int, int]:
    """Return the positions that lead to the end, with what is gained on the way."""
    sources = defaultdict(list)
    for position, instruction in enumerate(program):
        sources[position + instruction.move].append(position)
    gains = {len(program): 0}
    for position, _ in breadth_first(len(program), lambda p: sources[p]):
        for source in sources[position]:
            gains[source] = program[source].gain + gains[position]
    return gains


def repairs(program: list[Instruction]) -> dict[int, int]:
    """Return each position where a swap works, with the final accumulator."""
    gains = exits(program)
    if 0 in gains:
        raise InputError("the program ends without being repaired")
    results = {}
    for position, accumulator in run(program).visited.items():
        landing = position + swap(program[position]).move
        if landing in gains:
            results[position] = accumulator + gains[landing]
    return results


def part1(program: list[Instruction]) -> int:
    """Return the accumulator just before any instruction runs for a second time."""
    visited, position, accumulator = run(program)
    if position not in visited:
        raise InputError("the program never repeats an instruction")
    return accumulator


def part2(program: list[Instruction]) -> int:
    """Return the accumulator at the end of the repaired program."""
    answers = set(repairs(program).values())
    if len(answers) != 1:
        found = len(answers)
        raise InputError(f"expected one way to repair the program, found {found}")
    return answers.pop()
