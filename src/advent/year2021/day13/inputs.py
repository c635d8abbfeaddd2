"""At least one dot and one fold, each on a line of its own, in any order.

For part two, the number of dots times the number of folds is at most 2,000,000.
"""

from itertools import cycle, islice
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.toolkit.picture import SMALL_FONT
from advent.year2021.day13 import Dot, Fold

REAL_SIZE = Size(lines=(860, 1000), characters=(7000, 8300))
MAX_REFLECTIONS = 2_000_000


def check(text: str) -> None:
    """Refuse a line that is no dot or fold, and an input that lacks either kind."""
    expected = "a dot like '3,8' or a fold like 'fold along x=5'"
    check_lines(text, r"\d+,\d+|fold along [xy]=\d+|", expected)
    for kind, sign in ("dots", ","), ("folds", "="):
        if sign not in text:
            raise InputError(f"the input has no {kind} (is this all of it?)")


def check_part2(text: str) -> None:
    """Refuse too much folding. Every fold goes through all the dots."""
    dots, folds = text.count(","), text.count("=")
    if dots * folds > MAX_REFLECTIONS:
        raise InputError(
            f"{dots:,} dots times {folds:,} folds is over {MAX_REFLECTIONS:,}"
        )


def halving_folds() -> list[Fold]:
    """Return twelve folds, each down the middle, that leave 40 columns and 6 rows."""
    # Opening a fold doubles the paper, and adds the line of the crease.
    across = [("x", 41 * 2**opened - 1) for opened in reversed(range(5))]
    down = [("y", 7 * 2**opened - 1) for opened in reversed(range(7))]
    by_turns = [step for pair in zip(across, down, strict=False) for step in pair]
    return by_turns + down[len(across) :]


def mirror_image(dot: Dot, instruction: Fold) -> Dot:
    """Return the place on the other side of a crease."""
    (x, y), (axis, crease) = dot, instruction
    return (2 * crease - x, y) if axis == "x" else (x, 2 * crease - y)


def generate(random: Random, scale: float) -> str:
    """Return about 900 dots, none on a crease, that fold up into eight letters."""
    glyphs, folds = SMALL_FONT.glyphs(), halving_folds()
    pixels = [
        (SMALL_FONT.width * place + x, y)
        for place, letter in enumerate(random.choices("ABCEFGHJKLPRUZ", k=8))
        for y, row in enumerate(glyphs[letter])
        for x, symbol in enumerate(row)
        if symbol == "#"
    ]
    dots = set()
    for dot in islice(cycle(pixels), max(len(pixels), round(770 * scale))):
        for instruction in reversed(folds):
            dot = random.choice((dot, mirror_image(dot, instruction)))
        dots.add(dot)
        if random.random() < 0.19:  # Few would meet at the first fold by chance.
            dots.add(mirror_image(dot, folds[0]))
    lines = [f"{x},{y}" for x, y in random.sample(sorted(dots), len(dots))]
    return "\n".join([*lines, "", *(f"fold along {axis}={at}" for axis, at in folds)])
