"""Up to 100,000 schematics of 7 rows and 5 columns. One that recurs counts again.

Each column is one unbroken run from the filled edge.
"""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_blocks
from advent.year2024.day25 import SPACE

REAL_SIZE = Size(lines=(4000, 4000), characters=(21_000, 21_000))
MAX_SCHEMATICS = 100_000
# A cell is six characters before the one below it, and a lock has no `#` below a `.`.
LOCK = re.compile(r"(?!.*\..{5}#)#{5}\n([#.]{5}\n){5}\.{5}", re.DOTALL)


def check(text: str) -> None:
    """Refuse a drawing that isn't a lock either way up."""
    drawings = text.rstrip().split("\n\n")
    if len(drawings) > MAX_SCHEMATICS:
        raise InputError(f"there may be at most {MAX_SCHEMATICS:,} schematics")
    for index, drawing in enumerate(drawings):
        if not LOCK.fullmatch(drawing) and not LOCK.fullmatch(drawing[::-1]):
            block = read_blocks(text)[index]
            parse_grid(block, "#.")
            shape = "7 rows and 5 unbroken columns"
            raise block[0].error(f"a lock or a key of {shape} to start here")


def generate(random: Random, scale: float) -> str:
    """Return as many locks as keys, with no two of a kind alike."""
    levels, drawings = SPACE + 1, []
    for direction in 1, -1:
        for number in random.sample(range(levels**5), max(2, round(250 * scale))):
            heights = [number // levels**column % levels for column in range(5)]
            rows = ["".join(".#"[h >= y] for h in heights) for y in range(SPACE + 2)]
            drawings.append("\n".join(rows[::direction]))
    random.shuffle(drawings)
    return "\n\n".join(drawings)
