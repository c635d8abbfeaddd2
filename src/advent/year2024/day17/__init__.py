r"""Interpret the program, and build A from its top octal digit down by backtracking.

Part two needs a program that is one loop, in which each pass prints once, shifts A
right by three bits and takes nothing else from the pass before. Output $i$ is then
$f(\lfloor A / 8^i \rfloor)$, where $f(a)$ is the first thing that the program prints
when started with $a$. The last output constrains only the top digit, the one before it
the top two, and so on. Trying digits depth first and in rising order meets the least
solution first. The interpreter evaluates $f$, so no constant or order of instructions
is built in.

**Cost.** Eight passes of the loop for each prefix that is extended. Real inputs need
a few dozen prefixes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from advent.toolkit.errors import InputError

NAMES = ("adv", "bxl", "bst", "jnz", "bxc", "out", "bdv", "cdv")


class Computer(NamedTuple):
    """The three registers at the start, and the program."""

    a: int
    b: int
    c: int
    program: list[int]


def parse(text: str) -> Computer:
    """Return the registers and the program."""
    a, b, c, *program = map(int, re.findall(r"\d+", text))
    return Computer(a, b, c, program)


@dataclass
class State:
    """The registers of a running program, and its instruction pointer."""

    a: int
    b: int
    c: int
    pointer: int = 0


def combo(state: State, operand: int) -> int:
    """Return the value of a combo operand."""
    return (0, 1, 2, 3, state.a, state.b, state.c)[operand]


def execute(program: list[int], state: State) -> int | None:
    """Carry out the next instruction, and return what it prints, if anything."""
    opcode, operand = program[state.pointer], program[state.pointer + 1]
    state.pointer += 2
    match NAMES[opcode]:
        case "adv":
            state.a >>= combo(state, operand)
        case "bxl":
            state.b ^= operand
        case "bst":
            state.b = combo(state, operand) % 8
        case "jnz" if state.a != 0:
            state.pointer = operand
        case "bxc":
            state.b ^= state.c
        case "out":
            return combo(state, operand) % 8
        case "bdv":
            state.b = state.a >> combo(state, operand)
        case "cdv":
            state.c = state.a >> combo(state, operand)
    return None


def run(program: list[int], a: int, b: int = 0, c: int = 0) -> Iterator[int]:
    """Yield what a program prints."""
    state = State(a, b, c)
    while state.pointer < len(program):
        printed = execute(program, state)
        if printed is not None:
            yield printed


def part1(computer: Computer) -> str:
    """Return what the program prints, joined by commas."""
    a, b, c, program = computer
    return ",".join(map(str, run(program, a, b, c)))


def instructions(program: list[int]) -> list[tuple[str, int]]:
    """Return each instruction's name and operand."""
    return [(NAMES[program[i]], program[i + 1]) for i in range(0, len(program), 2)]


def extensions(program: list[int], prefix: int, wanted: int) -> list[int]:
    """Return the values, one octal digit longer than a prefix, that print `wanted`."""
    values = range(8 * prefix, 8 * prefix + 8)
    return [a for a in values if a != 0 and next(run(program, a)) == wanted]


def prefixes(program: list[int], a: int, lacking: int) -> Iterator[tuple[int, int]]:
    """Yield a prefix and all that grow from it, each with how many numbers it lacks."""
    yield a, lacking
    if lacking > 0:
        for longer in extensions(program, a, program[lacking - 1]):
            yield from prefixes(program, longer, lacking - 1)


def part2(computer: Computer) -> int:
    """Return the least A for which the program prints itself."""
    program = computer.program
    for a, lacking in prefixes(program, 0, len(program)):
        if lacking == 0 and list(run(program, a)) == program:
            return a
    raise InputError("no value of A makes the program print itself")
