"""Printable ASCII, on any number of lines, with at least one valid `mul`."""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.year2024.day03 import MUL

REAL_SIZE = Size(lines=(6, 6), characters=(18_000, 20_000))
NOISE = [*"!@#$%^&*()[]{}<>+-~?/;:,' ", "who()", "what()", "why()", "select()"]


def check(text: str) -> None:
    """Refuse odd characters, and a text that is more likely another day's."""
    for line in read_lines(text):
        line.match(r"[ -~]*", "printable ASCII characters")
    if not re.search(MUL, text):
        raise InputError("found nothing like mul(2,3) (is this the right day's input?)")


def generate(random: Random, scale: float) -> str:
    """Return six lines of instructions and noise, with a few switches and fakes."""
    lines = []
    for _ in range(6):
        pieces = []
        for _ in range(max(1, round(120 * scale))):
            mul = f"mul({random.randint(1, 999)},{random.randint(1, 999)})"
            fake = mul[:-1] + random.choice("]>!? ")
            pieces += random.choices(["", fake, "do()", "don't()"], [84, 8, 4, 4])
            pieces += [*random.choices(NOISE, k=random.randint(0, 15)), mul]
        lines.append("".join(pieces))
    return "\n".join(lines)
