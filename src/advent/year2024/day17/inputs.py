"""Three registers, and a program of up to 100 instructions.

Part one takes any program that prints something and halts within 100,000 steps. Part
two takes one loop, in which each pass prints once, shifts A right by three bits, and
sets B and C before it uses them. Its search for A may visit up to 2,000 prefixes.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_sections
from advent.year2024.day17 import NAMES, State, execute, instructions, parse, prefixes

REAL_SIZE = Size(lines=(5, 5), characters=(91, 91))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
MAX_STEPS = 100_000
MAX_PREFIXES = 2000
TAKE_COMBO = ("adv", "bdv", "cdv", "bst", "out")


def check(text: str) -> None:
    """Refuse anything but three registers and a program."""
    registers, code = read_sections(text, "the registers", "the program")
    if (len(registers), len(code)) != (3, 1):
        raise InputError("expected three lines of registers and one line of program")
    for name, line in zip("ABC", registers, strict=True):
        line.match(rf"Register {name}: (\d+)", f"a line like 'Register {name}: 0'")
    code[0].match(
        r"Program: [0-7],[0-7](?:,[0-7],[0-7]){0,99}",
        "'Program: ' and up to 100 pairs of digits from 0 to 7, with commas between",
    )


def check_part1(text: str) -> None:
    """Refuse a program that goes wrong, prints nothing or doesn't halt."""
    a, b, c, program = parse(text)
    state, silent = State(a, b, c), True
    for _ in range(MAX_STEPS):
        if state.pointer >= len(program):
            if silent:
                raise InputError("the program prints nothing")
            return
        if state.pointer + 1 == len(program):
            raise InputError("the program runs its last number, which has no operand")
        name, operand = NAMES[program[state.pointer]], program[state.pointer + 1]
        if operand == 7 and name in TAKE_COMBO:
            raise InputError("the program uses the reserved combo operand 7")
        silent &= execute(program, state) is None
    raise InputError(f"the program is still running after {MAX_STEPS:,} steps")


def check_part2(text: str) -> None:
    """Refuse a program unless each pass prints once, from A alone, and drops 3 bits."""
    program = parse(text).program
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
    check_search(program)


def check_search(program: list[int]) -> None:
    """Refuse a program for which the search for A is too long."""
    for count, (_, lacking) in enumerate(prefixes(program, 0, len(program)), 1):
        if count > MAX_PREFIXES:
            raise InputError(
                f"gave up the search for A after {MAX_PREFIXES:,} prefixes"
            )
        if lacking == 0:
            return


def generate(random: Random, _scale: float) -> str:
    """Return a loop of eight instructions that can print itself. Its size is fixed."""
    while True:
        middle = [(1, random.randint(1, 7)), (4, random.randrange(8)), (0, 3)]
        random.shuffle(middle)
        pairs = [(2, 4), (1, random.randint(1, 7)), (7, 5), *middle, (5, 5), (3, 0)]
        program = [number for pair in pairs for number in pair]
        if any(lacking == 0 for _, lacking in prefixes(program, 0, len(program))):
            break
    a = random.randrange(8**8, 8 * 10**7)
    registers = f"Register A: {a}\nRegister B: 0\nRegister C: 0"
    return f"{registers}\n\nProgram: {','.join(map(str, program))}"
