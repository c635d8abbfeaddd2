"""Move a finger over a keypad that is a dictionary from positions to labels.

A move is made only if its target is in the dictionary, so the shape of the pad is data
and one function serves both parts. The finger starts on the key labelled 5, and each
line carries on from where the last one ended.

**Input.** Any number of lines, each with at least one of `U`, `D`, `L` and `R`.

**Cost.** One dictionary lookup a move.
"""

from advent.toolkit.grid import LETTER_STEPS, Point
from advent.toolkit.parsing import read_lines

SQUARE = (
    "123",
    "456",
    "789",
)
DIAMOND = (
    "  1  ",
    " 234 ",
    "56789",
    " ABC ",
    "  D  ",
)

Keypad = dict[Point, str]


def parse(text: str) -> list[str]:
    """Return the moves that lead to each key of the code."""
    expected = "moves made of U, D, L and R"
    return [line.match(r"([UDLR]+)", expected)[0] for line in read_lines(text)]


def read_keypad(drawing: tuple[str, ...]) -> Keypad:
    """Return the label of the key at each (x, y)."""
    return {
        (x, y): label
        for y, row in enumerate(drawing)
        for x, label in enumerate(row)
        if label != " "
    }


def follow(keypad: Keypad, start: Point, moves: str) -> Point:
    """Return where a finger ends up, if it ignores the moves that lead to no key."""
    x, y = start
    for move in moves:
        dx, dy = LETTER_STEPS[move]
        if (x + dx, y + dy) in keypad:
            x, y = x + dx, y + dy
    return x, y


def find_code(keypad: Keypad, lines: list[str]) -> str:
    """Return the keys on which the lines end, starting from the 5."""
    [finger] = [point for point, label in keypad.items() if label == "5"]
    pressed = []
    for moves in lines:
        finger = follow(keypad, finger, moves)
        pressed.append(keypad[finger])
    return "".join(pressed)


def part1(lines: list[str]) -> str:
    """Return the code on the square keypad."""
    return find_code(read_keypad(SQUARE), lines)


def part2(lines: list[str]) -> str:
    """Return the code on the diamond keypad."""
    return find_code(read_keypad(DIAMOND), lines)
