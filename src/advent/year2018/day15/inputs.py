"""A rectangle of at most 16,384 squares, with both sides and at most 300 units.

Its edge acts as a wall. A map may have hit points beside its rows, as the puzzle's
examples do, if they are all 200. Of two maps with an arrow between them, the left one
is read. A battle that walls keep from ending is refused, and so is part two if no
attack power saves every elf.
"""

import re
from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2018.day15 import Square, adjacent

REAL_SIZE = Size(lines=(32, 32), characters=(1100, 1100))
MAX_SQUARES = 16_384
MAX_UNITS = 300


def mend(text: str) -> str:
    """Return the starting map alone, from an example that is printed with more."""
    text = text.removeprefix("Initially:")  # Its line stays, to keep the numbering.
    if re.search(r"(?m)^[#.EG]+ +--> +[#.EG]", text):
        text = text.partition("\n\nCombat ends after ")[0].rstrip() + "\n"
        result = r" +(?:--> +)?[#.EG]+(?: +[EG]\(\d+\)(?:, [EG]\(\d+\))*)?"
        return re.sub(rf"(?m)^([#.EG]+){result}$", r"\1", text)
    return re.sub(r"(?m)^([#.EG]+) +[EG]\(200\)(?:, [EG]\(200\))*$", r"\1", text)


def check(text: str) -> None:
    """Refuse a map that is ragged or too large, lacks a side, or is mid-battle."""
    lines = read_lines(text)
    for line in lines:
        if re.search(r"[EG]\((?!200\))\d+\)", line.text):
            raise line.error(
                "the start of a battle, when every unit has 200 hit points"
            )
    rows = parse_grid(lines, "#.EG")
    if len(rows) * len(rows[0]) > MAX_SQUARES:
        raise InputError(f"the cave has more than {MAX_SQUARES:,} squares")
    if "E" not in text or "G" not in text:
        raise InputError("a battle needs both elves and goblins")
    if text.count("E") + text.count("G") > MAX_UNITS:
        raise InputError(f"the cave has more than {MAX_UNITS} units")


def dig_cave(random: Random, side: int) -> list[Square]:
    """Return connected floor, dug by a random walk that keeps off a central pillar."""
    middle, inside = side // 2, range(1, side - 1)
    diggable = {
        (row, column)
        for row in inside
        for column in inside
        if (row - middle) ** 2 + (column - middle) ** 2 >= (side // 7) ** 2
    }
    square = random.choice(sorted(diggable))
    floor = {square}
    while len(floor) < 0.43 * side * side:
        square = random.choice(sorted(adjacent({square}) & diggable))
        floor.add(square)
    return sorted(floor)


def generate(random: Random, scale: float) -> str:
    """Return a walled cave, with twice as many goblins as elves, in loose camps.

    It stops growing at scale 2, since real caves are all of one size.
    """
    scale = min(scale, 2)
    side, elves = max(6, round(32 * sqrt(scale))), max(1, round(10 * scale))
    floor = dig_cave(random, side)
    starts = random.sample(floor, 3 * elves)
    starts.sort(key=lambda square: sum(square) + random.gauss(0, side / 5))
    symbols = dict.fromkeys(floor, ".")
    symbols.update(zip(starts, "GG" * elves + "E" * elves, strict=True))
    return "\n".join(
        "".join(symbols.get((row, column), "#") for column in range(side))
        for row in range(side)
    )
