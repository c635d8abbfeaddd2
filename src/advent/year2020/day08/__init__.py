"""Run the program until a position repeats, and then try every repair.

No jump depends on the accumulator, so a position that comes up twice proves a loop.
The program ends only at the position just after its last instruction, and a jump to
anywhere else outside it is a failure.

**Cost.** $O(n)$ time for one run of $n$ instructions, and $O(n^2)$ for part two.
"""

from advent.toolkit.errors import InputError

Program = list[tuple[str, int]]  # operations, each with its argument

OPPOSITE = {"jmp": "nop", "nop": "jmp"}


def parse(text: str) -> Program:
    """Return the instructions in order."""
    return [(line[:3], int(line[4:])) for line in text.splitlines()]


def run(program: Program) -> tuple[int, int, dict[int, int]]:
    """Return the last position, the accumulator, and its value at each visit."""
    position, accumulator, visited = 0, 0, {}
    while 0 <= position < len(program) and position not in visited:
        visited[position] = accumulator
        operation, argument = program[position]
        if operation == "acc":
            accumulator += argument
        position += argument if operation == "jmp" else 1
    return position, accumulator, visited


def part1(program: Program) -> int:
    """Return the accumulator just before any instruction runs for a second time."""
    _, accumulator, _ = run(program)
    return accumulator


def swapped(program: Program, index: int) -> Program:
    """Return a copy of the program with one `jmp` or `nop` made into the other."""
    operation, argument = program[index]
    changed = program.copy()
    changed[index] = OPPOSITE[operation], argument
    return changed


def part2(program: Program) -> int:
    """Return the accumulator at the end of the repaired program."""
    for index, (operation, _) in enumerate(program):
        if operation in OPPOSITE:
            position, accumulator, _ = run(swapped(program, index))
            if position == len(program):
                return accumulator
    raise InputError("no swap makes the program end")
