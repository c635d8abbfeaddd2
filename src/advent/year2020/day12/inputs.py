"""An instruction on each line. Every turn is a multiple of 90 degrees, of any size."""

import re
from random import Random

from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import Line, check_lines

REAL_SIZE = Size(lines=(770, 770), characters=(2700, 2800))


def check(text: str) -> None:
    """Refuse an unknown action, or a turn that isn't made of right angles."""
    check_lines(text, r"[NSEWLRF]\d+", "an instruction like F25 or L90")
    for found in re.finditer(r"[LR](\d+)", text):
        if int(found[1]) % 90:
            line = Line(text.count("\n", 0, found.start()) + 1, found[0])
            raise line.error("a turn by a multiple of 90 degrees")


def generate(random: Random, scale: float) -> str:
    """Return short compass moves, longer moves forward, and turns of under a circle."""
    lines = []
    for action in random.choices("NSEWLRFF", k=max(8, round(770 * scale))):
        if action in "LR":
            [value] = random.choices([90, 180, 270], weights=[14, 5, 1])
        else:
            value = random.randint(1, 100 if action == "F" else 5)
        lines.append(f"{action}{value}")
    return "\n".join(lines)
