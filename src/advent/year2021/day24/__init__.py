r"""Read the program as a stack machine, whose pops tie the digits together in pairs.

The instructions for each digit are executed on symbols, and the formula that they
leave in `z` is matched against the one known shape. That yields a divisor, a check and
an offset. With `z` as a stack of base-26 digits, a block that divides by 1 pushes its
digit plus its offset, and a block that divides by 26 pops, then pushes unless its digit
equals the popped value plus its check. The stack ends empty only if no popping block
pushes, so block $j$, popping what block $i$ pushed, requires

$$
d_j = d_i + \mathrm{offset}_i + \mathrm{check}_j.
$$

Each pair is maximised or minimised alone. The program is then run on the result.

**Input.** All of these are checked: there is one block for each digit, and each has
the known formula; divisors are 1 or 26; offsets are from 0 to 16; a block that divides
by 1 has a check above 9; pushes and pops nest like brackets; and every pair has a
solution. Neither the model number nor a register may exceed 100 digits.

**Cost.** $O(n)$ time and memory for $n$ instructions.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import Line, read_lines

MAX_DIGITS = 100
MAX_VALUE = 10**MAX_DIGITS

Formula = int | str | tuple[str, "Formula", "Formula"]


class Instruction(NamedTuple):
    """An operation on a register. The operand of `inp` is the word "digit"."""

    operation: str
    register: str
    operand: str | int


Program = list[Instruction]


class Block(NamedTuple):
    """The three constants in the instructions for one digit."""

    divisor: int
    check: int
    offset: int


class Link(NamedTuple):
    """The rule that the digit at `second` is the digit at `first` plus `gap`."""

    first: int
    second: int
    gap: int


def parse_instruction(line: Line) -> Instruction:
    """Return the instruction on a line."""
    reader, operation, register, name, number = line.match(
        r"inp ([wxyz])|(add|mul|div|mod|eql) ([wxyz]) (?:([wxyz])|(-?\d+))",
        "an instruction like 'inp w' or 'add x -3'",
    )
    if reader:
        return Instruction("inp", reader, "digit")
    return Instruction(operation, register, name or int(number))


def parse(text: str) -> Program:
    """Return the instructions in order."""
    return [parse_instruction(line) for line in read_lines(text)]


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


def find_blocks(program: Program, digits: int) -> list[Block]:
    """Return the constants of each block, where a block starts at an `inp`."""
    starts = [n for n, step in enumerate(program) if step.operation == "inp"]
    if len(starts) != digits or starts[:1] != [0]:
        raise InputError(f"expected {digits} blocks that each start with 'inp'")
    bounds = zip(starts, [*starts[1:], len(program)], strict=True)
    return [recognise(decompile(program[start:stop])) for start, stop in bounds]


def link_digits(blocks: list[Block]) -> list[Link]:
    """Return the rules that a number must obey to leave the stack empty."""
    links, stack = [], []
    for place, (divisor, check, offset) in enumerate(blocks):
        if not 0 <= offset <= 16:
            raise InputError(f"block {place + 1} has an offset outside 0 to 16")
        if divisor == 1 and check > 9:
            stack.append(place)
        elif divisor == 26 and stack:
            first = stack.pop()
            links.append(Link(first, place, blocks[first].offset + check))
        else:
            raise InputError(
                f"block {place + 1} neither always pushes nor pops an earlier push"
            )
    if stack:
        raise InputError(f"no block pops what block {stack[-1] + 1} pushes")
    return links


def model_number(
    program: Program, digits: int, choose: Callable[[list[int]], int]
) -> int:
    """Return the accepted number in which `choose` picks each pair's first digit."""
    if digits > MAX_DIGITS:
        raise InputError(f"a model number can have at most {MAX_DIGITS} digits")
    number = [0] * digits
    for first, second, gap in link_digits(find_blocks(program, digits)):
        options = [digit for digit in range(1, 10) if 1 <= digit + gap <= 9]
        if not options:
            raise InputError(
                f"digits {first + 1} and {second + 1} can't be {gap} apart"
            )
        number[first] = choose(options)
        number[second] = number[first] + gap
    if run(program, number) != 0:
        raise InputError("the program rejects the number that its blocks imply")
    return int("".join(map(str, number)))


def part1(program: Program, *, digits: int = 14) -> int:
    """Return the largest number that the program accepts."""
    return model_number(program, digits, max)


def part2(program: Program, *, digits: int = 14) -> int:
    """Return the smallest number that the program accepts."""
    return model_number(program, digits, min)
