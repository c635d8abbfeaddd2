"""The five-line diagram, with an empty hallway and two amphipods of each kind.

It may have part two's rows in it already. Some arrangements have no solution once they
are unfolded, and part two says so.
"""

import re
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import read_lines
from advent.year2021.day23 import KINDS, Burrow, moves, organised, parse, unfold

REAL_SIZE = Size(lines=(5, 5), characters=(66, 66))
SHRINKS = False  # With a piece cut out, it is no longer an input like a real one.
DIAGRAM = (
    "#############\n#...........#\n###{}#{}#{}#{}###\n  #{}#{}#{}#{}#\n  #########"
)


def mend(text: str) -> str:
    """Return the diagram folded up, if it has part two's rows."""
    return re.sub(r"(?<=[A-D]###\n) *#D#C#B#A#\n *#D#B#A#C#\n(?= *#[A-D])", "", text)


def check(text: str) -> None:
    """Refuse a burrow of another shape, or with the wrong amphipods."""
    lines = read_lines(text)
    if len(lines) != 5:
        raise InputError(f"expected a diagram of 5 lines, found {len(lines)}")
    four = "#".join(["([A-D])"] * 4)
    lines[0].match("#{13}", "a wall of 13 '#'")
    lines[1].match(r"#\.{11}#", "an empty hallway")
    upper = lines[2].match(f"###{four}###", "a row like '###A#B#C#D###'")
    lower = lines[3].match(f" *#{four}#", "a row like '  #A#B#C#D#'")
    lines[4].match(" *#{9}", "a wall of 9 '#'")
    if sorted(upper + lower) != sorted(KINDS * 2):
        raise InputError("there must be two amphipods of each kind")


def crowding(burrow: Burrow) -> tuple[int, int, list[int], Burrow]:
    """Rank a burrow by how full its hallway is, and then by who has still to leave."""
    hallway, rooms = burrow
    to_leave = [len(room.rstrip(k)) for room, k in zip(rooms, KINDS, strict=True)]
    return -hallway[2:9].count("."), -hallway.count("."), sorted(to_leave), burrow


def is_soon_sorted(rooms: list[str]) -> bool:
    """Return whether a beam search through uncrowded burrows finds any solution."""
    depth = len(rooms[0])
    beam: list[Burrow] = [("." * 11, tuple(rooms))]
    while beam and organised(depth) not in beam:
        following = {after for burrow in beam for _, after in moves(burrow, depth)}
        beam = sorted(following, key=crowding)[:100]
    return bool(beam)


def shuffle_amphipods(random: Random, scale: float) -> list[str]:
    """Return both rows, with nobody home for good unless the scale is small."""
    if scale < 0.5:
        return [*random.sample(KINDS, 4), *KINDS]
    while True:
        letters = random.sample(KINDS * 2, 8)
        if all(map(str.__ne__, letters[4:], KINDS)):
            return letters


def generate(random: Random, scale: float) -> str:
    """Return a burrow that both parts can sort."""
    while True:
        rooms = parse(text := DIAGRAM.format(*shuffle_amphipods(random, scale)))
        if is_soon_sorted(unfold(rooms)) and is_soon_sorted(rooms):
            return text
