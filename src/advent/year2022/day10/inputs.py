"""A program that lasts for 220 cycles in part one, and for 240 in part two.

Later cycles are ignored. The register may hold any integer, on the screen or off it.
"""

from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.grid import find_points
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import check_lines
from advent.toolkit.picture import SMALL_FONT
from advent.year2022.day10 import HEIGHT, WIDTH

REAL_SIZE = Size(lines=(140, 150), characters=(960, 970))


def check(text: str) -> None:
    """Refuse a line that is no instruction."""
    check_lines(text, r"noop|addx -?\d+", "'noop' or 'addx N'")


def check_duration(text: str, cycles: int) -> None:
    """Refuse a program that ends too soon. An instruction takes a cycle a word."""
    if (words := len(text.split())) < cycles:
        raise InputError(f"the program lasts {words} of the {cycles} cycles")


def check_part1(text: str) -> None:
    """Refuse a program that ends before the last signal strength."""
    check_duration(text, 220)


def check_part2(text: str) -> None:
    """Refuse a program that ends before the last pixel."""
    check_duration(text, WIDTH * HEIGHT)


def program_for(word: str, random: Random) -> str:
    """Return a program that draws a word, whose first two pixels must be lit."""
    glyphs = SMALL_FONT.glyphs()
    rows = ["".join(glyphs[letter][y] for letter in word) for y in range(HEIGHT)]
    lit = find_points(rows, "#")

    def draws(sprite: int, index: int) -> bool:
        row, column = divmod(index, WIDTH)
        return (abs(sprite - column) <= 1) == ((column, row) in lit)

    lines, sprite, index = [], 1, 0
    while index < WIDTH * HEIGHT:
        # Each instruction starts with the sprite right for the next two pixels.
        others = (x for x in range(-1, WIDTH) if x != sprite)
        places = [x for x in others if draws(x, index + 2) and draws(x, index + 3)]
        waits = draws(sprite, index + 2) and (not places or random.random() < 0.5)
        if waits or index >= WIDTH * HEIGHT - 2:
            lines.append("noop")
            index += 1
        else:
            [place] = random.choices(places, [(x - sprite) ** -2 for x in places])
            lines.append(f"addx {place - sprite}")
            sprite, index = place, index + 2
    return "\n".join(lines)


def generate(random: Random, _scale: float) -> str:
    """Return a program of 240 cycles that draws eight letters, at any scale."""
    # X can't change in time to leave either of the first two pixels dark.
    letters = [random.choice("BEFPRZ"), *random.choices("ABCEFGHJKLPRUZ", k=7)]
    return program_for("".join(letters), random)
