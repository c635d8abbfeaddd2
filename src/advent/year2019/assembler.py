"""A small assembler, for the Intcode programs in our samples, generators and tests.

A line is `label: operation operand, operand ; comment`, with every part optional.

Operands: `5` or `label+2` is immediate, `[label+2]` is a position, `@-1` is relative.
Instructions: add, mul, in, out, jnz, jz, lt, eq, arb (adjust the base) and halt.
`data 1, label` and `text "Hi"` lay down cells, and `print "Hi"` writes its text.
`MACROS` has the other shorthands. For `call` and `ret`, first point the base at free
memory: `arb end`, with `end:` as the last line.
"""

import ast
import re

OPCODES = {
    "add": (1, 3),
    "mul": (2, 3),
    "in": (3, 1),
    "out": (4, 1),
    "jnz": (5, 2),
    "jz": (6, 2),
    "lt": (7, 3),
    "eq": (8, 3),
    "arb": (9, 1),
    "halt": (99, 0),
}
# `{here}` is the address at which the expansion starts.
MACROS = {
    "mov": ["add {0}, 0, {1}"],  # mov value, target
    "inc": ["add {0}, 1, {0}"],
    "dec": ["add {0}, -1, {0}"],
    "jmp": ["jnz 1, {0}"],
    # load table, index, target
    "load": ["add {0}, {1}, [{here}+5]", "add [0], 0, {2}"],
    # store value, table, index
    "store": ["add {1}, {2}, [{here}+7]", "add {0}, 0, [0]"],
    "call": ["add {here}+9, 0, @0", "arb 1", "jnz 1, {0}"],
    "ret": ["arb -1", "jnz 1, @0"],
}
LINE = re.compile(r'\s*(?:(\w+):)?\s*(\w*)\s*("(?:[^"\\]|\\.)*"|[^;]*?)\s*(?:;.*)?')


def encode(operation: str, arguments: str, here: int) -> list[str]:
    """Return an operation's cells, as expressions that may name labels."""
    if operation == "text":
        return [str(ord(letter)) for letter in ast.literal_eval(arguments)]
    if operation == "print":  # print "Hi\n"
        return [c for code in encode("text", arguments, here) for c in ("104", code)]
    operands = [operand.strip() for operand in arguments.split(",") if operand.strip()]
    if operation == "data":
        return operands
    if operation in MACROS:
        steps = [step.format(*operands, here=here) for step in MACROS[operation]]
        pieces = [step.partition(" ") for step in steps]
        return [cell for name, _, rest in pieces for cell in encode(name, rest, here)]
    opcode, count = OPCODES[operation]
    if len(operands) != count:
        raise ValueError(f"{operation} takes {count} operands: {arguments}")
    for place, operand in enumerate(operands, 2):
        opcode += {"[": 0, "@": 2}.get(operand[0], 1) * 10**place
    return [str(opcode), *(operand.strip("[]@") for operand in operands)]


def assemble(source: str) -> str:
    """Return a program as the text of a puzzle input."""
    labels, cells = dict[str, int](), list[str]()
    for line in source.splitlines():
        if not (found := LINE.fullmatch(line)):
            raise ValueError(f"can't assemble {line!r}")
        label, operation, arguments = found.groups()
        if label in labels:
            raise ValueError(f"{label} is defined twice")
        if label:
            labels[label] = len(cells)
        if operation:
            cells += encode(operation, arguments, len(cells))

    def value(expression: str) -> int:
        terms = re.findall(r"(-?)\s*(\w+)", expression)
        return sum(int(f"{sign}{labels.get(term, term)}") for sign, term in terms)

    return ",".join(str(value(cell)) for cell in cells) + "\n"
