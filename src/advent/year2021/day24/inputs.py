"""A program with one block for each digit, in which `z` is a stack in base 26.

Each block is run on symbols, and the formula that it leaves in `z` must have the one
known shape, though its registers and its number of lines are free. Divisors are 1 or
26, offsets are from 0 to 16, and a block that divides by 1 has a check above 9. Pushes
and pops nest like brackets, and every pair has a solution. The program is run on both
answers. Neither the model number nor a register may exceed 100 digits.
"""

import re
from collections.abc import Iterable
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Constant, Size
from advent.toolkit.parsing import check_lines
from advent.year2021.day24 import Block, link_digits, model_number, parse

REAL_SIZE = Size(lines=(250, 250), characters=(2000, 2000))
CONSTANTS = {"digits": Constant("How many digits a model number has")}
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
MAX_DIGITS = 100
MAX_VALUE = 10**MAX_DIGITS
BLOCK = (
    "inp w\nmul x 0\nadd x z\nmod x 26\ndiv z {}\nadd x {}\neql x w\neql x 0\n"
    "mul y 0\nadd y x\nmul y 25\nadd y 1\nmul z y\n"
    "mul y 0\nadd y w\nadd y {}\nmul y x\nadd z y\n"
)

Formula = int | str | tuple[str, "Formula", "Formula"]
Instruction = tuple[str, str, str | int]  # The operand of `inp` is the word "digit".
Program = list[Instruction]


def read_instruction(line: str) -> Instruction:
    """Return the operation, the register and the operand on a line."""
    operation, register, operand = f"{line} digit".split()[:3]
    return operation, register, operand if operand.isalpha() else int(operand)


def read_program(text: str) -> Program:
    """Return the instructions in order."""
    form = r"inp [wxyz]|(?:add|mul|div|mod|eql) [wxyz] (?:[wxyz]|-?\d+)"
    check_lines(text, form, "an instruction like 'inp w' or 'add x -3'")
    lines = text.splitlines()
    meanings = {line: read_instruction(line) for line in set(lines)}
    return [meanings[line] for line in lines]


def calculate(operation: str, a: int, b: int) -> int:
    """Return the result of one operation."""
    match operation:
        case "add":
            return a + b
        case "mul":
            return a * b
        case "div" if b != 0:
            return a // b if a * b >= 0 else -(-a // b)  # rounded towards zero
        case "mod" if a >= 0 and b > 0:
            return a % b
        case "eql":
            return int(a == b)
    raise InputError(f"the program crashes on '{operation}' of {a} and {b}")


def run(program: Program, digits: Iterable[int]) -> int:
    """Return z when the program ends, or when it asks for a digit too many."""
    registers, unread = dict.fromkeys("wxyz", 0), list(digits)[::-1]
    for operation, register, operand in program:
        if operation != "inp":
            b = registers[operand] if isinstance(operand, str) else operand
            registers[register] = calculate(operation, registers[register], b)
        elif unread:
            registers[register] = unread.pop()
        else:
            break
        if abs(registers[register]) >= MAX_VALUE:
            raise InputError(f"register {register} grows to over {MAX_DIGITS} digits")
    return registers["z"]


def decompile(code: Program) -> Formula:
    """Return what some code leaves in z, in terms of what the registers held."""
    held: dict[str | int, Formula] = {name: name for name in "wxyz"}
    for operation, register, operand in code:
        a, b = held[register], held.get(operand, operand)
        if operation == "inp" or (operation, a) == ("add", 0):
            held[register] = b
        elif (operation, b) == ("mul", 0):
            held[register] = 0
        elif operation == "mul" and isinstance(a, int):
            held[register] = operation, b, a  # so that 25 * x and x * 25 look alike
        else:
            held[register] = operation, a, b
    return held["z"]


def recognise(formula: Formula) -> Block:
    """Return the constants in the one formula that every block is known to have."""
    match formula:
        case (
            "add",
            ("mul", ("div", "z", int(divisor)), ("add", ("mul", miss, 25), 1)),
            ("mul", ("add", "digit", int(offset)), again),
        ):
            match miss:
                case (
                    "eql",
                    ("eql", ("add", ("mod", "z", 26), int(check)), "digit"),
                    0,
                ) if again == miss:
                    return Block(divisor, check, offset)
    raise InputError("a block doesn't use z as a base-26 stack in the expected way")


def find_blocks(program: Program) -> list[Block]:
    """Return the constants of each block, where a block starts at an `inp`."""
    starts = [n for n, step in enumerate(program) if step[0] == "inp"]
    if starts[:1] != [0]:
        raise InputError("expected blocks that each start with 'inp'")
    if len(starts) > MAX_DIGITS:
        raise InputError(f"a model number can have at most {MAX_DIGITS} digits")
    bounds = zip(starts, [*starts[1:], len(program)], strict=True)
    return [recognise(decompile(program[start:stop])) for start, stop in bounds]


def check_pairs(blocks: list[Block]) -> None:
    """Refuse blocks that don't pair up, or that no digits can satisfy."""
    unpaired, height = set(range(len(blocks))), 0
    for place, block in enumerate(blocks, 1):
        if not 0 <= block.offset <= 16:
            raise InputError(f"block {place} has an offset outside 0 to 16")
        if block.divisor == 1 and block.check > 9:
            height += 1
        elif block.divisor == 26 and height:
            height -= 1
        else:
            raise InputError(f"block {place} neither always pushes nor pops a push")
    for first, second, gap in link_digits(blocks):
        unpaired -= {first, second}
        if abs(gap) > 8:
            raise InputError(
                f"digits {first + 1} and {second + 1} can't be {gap} apart"
            )
    if unpaired:
        raise InputError(f"no block pops what block {max(unpaired) + 1} pushes")


def verified_blocks(text: str) -> list[Block]:
    """Return a program's constants, once it has accepted the numbers they imply."""
    blocks = find_blocks(program := read_program(text))
    check_pairs(blocks)
    for choose in max, min:
        if run(program, map(int, str(model_number(blocks, len(blocks), choose)))):
            raise InputError("the program rejects the number that its blocks imply")
    return blocks


def write_program(blocks: Iterable[Block]) -> str:
    """Return a program with its constants on the lines where real ones have them."""
    return "".join(BLOCK.format(*block) for block in blocks)


def mend(text: str) -> str:
    """Return a sound program in the layout that the solution reads."""
    try:
        return write_program(verified_blocks(text))
    except InputError:
        return text  # `check` says what is wrong, with the file's own line numbers.


def check(text: str) -> None:
    """Refuse a program that isn't the stack machine, or that accepts no number."""
    known_block = BLOCK.replace("{}", r"-?[0-9]{1,2}")
    if re.fullmatch(f"(?:{known_block}){{1,{MAX_DIGITS}}}", text):
        check_pairs(parse(text))
    else:
        verified_blocks(text)


def check_part1(text: str, *, digits: int = 14) -> None:
    """Refuse a program that reads a different number of digits."""
    if digits > MAX_DIGITS:
        raise InputError(f"a model number can have at most {MAX_DIGITS} digits")
    if text.count("inp") != digits:
        raise InputError(f"expected {digits} blocks that each start with 'inp'")


def check_part2(text: str, *, digits: int = 14) -> None:
    """Refuse what part one refuses."""
    check_part1(text, digits=digits)


def generate(random: Random, scale: float) -> str:
    """Return seven pushes and seven pops that nest at random, at any scale."""
    blocks: list[Block] = []
    offsets: list[int] = []
    while len(blocks) < 14:
        offset, can_push = random.randint(0, 16), len(offsets) < 14 - len(blocks)
        # As in real programs, the first block is paired with the last.
        if can_push and (len(offsets) < 2 or random.random() < 0.6):
            blocks.append(Block(1, random.randint(10, 15), offset))
            offsets.append(offset)
        else:
            pushed = offsets.pop()
            gap = random.randint(max(-8, pushed - 16), min(8, pushed))
            blocks.append(Block(26, gap - pushed, offset))
    return write_program(blocks)
