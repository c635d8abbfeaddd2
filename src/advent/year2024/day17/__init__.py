r"""Interpret the program, and build A from its top octal digit down by backtracking.

Part two needs a program that is one loop, in which each pass prints once, shifts A
right by three bits and takes nothing else from the pass before. Output $i$ is then
$f(\lfloor A / 8^i \rfloor)$, where $f(a)$ is the first thing that the program prints
when started with $a$. The last output constrains only the top digit, the one before it
the top two, and so on. Trying digits depth first and in rising order meets the least
solution first. The interpreter evaluates $f$, so no constant or order of instructions
is built in.

**Input.** Part one takes any program of up to 100 instructions that prints something
and halts within 100,000 steps. Part two checks the shape above on the program's text,
and gives up after extending 2,000 prefixes, where real inputs need a few dozen.

**Cost.** Eight passes of the loop for each prefix that is extended.
"""

from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_sections

MAX_STEPS = 100_000
MAX_PREFIXES = 2000

NAMES = ("adv", "bxl", "bst", "jnz", "bxc", "out", "bdv", "cdv")
TAKE_COMBO = ("adv", "bdv", "cdv", "bst", "out")


class Computer(NamedTuple):
    """The three registers at the start, and the program."""

    a: int
    b: int
    c: int
    program: list[int]


def parse(text: str) -> Computer:
    """Return the registers and the program."""
    registers, code = read_sections(text, "the registers", "the program")
    if (len(registers), len(code)) != (3, 1):
        raise InputError("expected three lines of registers and one line of program")
    a, b, c = (
        line.ints(rf"Register {name}: (\d+)", f"a line like 'Register {name}: 0'")[0]
        for name, line in zip("ABC", registers, strict=True)
    )
    [numbers] = code[0].match(
        r"Program: ([0-7],[0-7](?:,[0-7],[0-7]){0,99})",
        "'Program: ' and up to 100 pairs of digits from 0 to 7, with commas between",
    )
    return Computer(a, b, c, [int(number) for number in numbers.split(",")])


def run(program: list[int], a: int, b: int = 0, c: int = 0) -> Iterator[int]:
    """Yield what a program prints, running it only as far as is asked for."""
    pointer = 0
    for _ in range(MAX_STEPS):
        if pointer >= len(program):
            return
        if pointer + 1 == len(program):
            raise InputError("the program runs its last number, which has no operand")
        name, literal = NAMES[program[pointer]], program[pointer + 1]
        if literal == 7 and name in TAKE_COMBO:
            raise InputError("the program uses the reserved combo operand 7")
        combo = literal if literal < 4 else (a, b, c, 0)[literal - 4]
        pointer += 2
        match name:
            case "adv":
                a >>= combo
            case "bdv":
                b = a >> combo
            case "cdv":
                c = a >> combo
            case "bxl":
                b ^= literal
            case "bxc":
                b ^= c
            case "bst":
                b = combo % 8
            case "out":
                yield combo % 8
            case "jnz" if a:
                pointer = literal
    raise InputError(f"the program is still running after {MAX_STEPS:,} steps")


def instructions(program: list[int]) -> list[tuple[str, int]]:
    """Return each instruction's name and operand."""
    return [(NAMES[program[i]], program[i + 1]) for i in range(0, len(program), 2)]


def check_loop(program: list[int]) -> None:
    """Raise InputError unless each pass prints once, from A alone, and drops 3 bits."""
    *body, last = instructions(program)
    names = [name for name, _ in body]
    if last != ("jnz", 0) or "jnz" in names:
        raise InputError("part two needs a program whose only jump is a final 'jnz 0'")
    if names.count("out") != 1 or names.count("adv") != 1 or ("adv", 3) not in body:
        raise InputError("part two needs a loop with one 'out' and one 'adv', by 3")
    stale = {"B", "C"}  # the registers that still hold what the last pass left
    for name, operand in body:
        if operand == 7 and name in TAKE_COMBO:
            raise InputError("the program holds the reserved combo operand 7")
        reads = {"bxl": "B", "bxc": "BC"}.get(name, {5: "B", 6: "C"}.get(operand, ""))
        if stale.intersection(reads):
            raise InputError(
                "part two needs a loop that sets B and C before using them"
            )
        stale.discard({"bst": "B", "bdv": "B", "cdv": "C"}.get(name, ""))


def extensions(program: list[int], prefix: int, wanted: int) -> list[int]:
    """Return the values, one octal digit longer than a prefix, that print `wanted`."""
    values = range(8 * prefix, 8 * prefix + 8)
    # With A = 0 the loop would have ended before this pass.
    return [a for a in values if a and next(run(program, a)) == wanted]


def part1(computer: Computer) -> str:
    """Return what the program prints, joined by commas."""
    a, b, c, program = computer
    if output := ",".join(map(str, run(program, a, b, c))):
        return output
    raise InputError("the program prints nothing")


def part2(computer: Computer) -> int:
    """Return the least A for which the program prints itself."""
    program = computer.program
    check_loop(program)
    stack = [(0, len(program))]  # a prefix of A, and how many digits it still lacks
    for _ in range(MAX_PREFIXES):
        if not stack:
            raise InputError("no value of A makes the program print itself")
        prefix, lacking = stack.pop()
        if not lacking:
            return prefix
        longer = extensions(program, prefix, program[lacking - 1])
        stack += [(a, lacking - 1) for a in reversed(longer)]
    raise InputError(f"gave up the search for A after {MAX_PREFIXES:,} prefixes")
