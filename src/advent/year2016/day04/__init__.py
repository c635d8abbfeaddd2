"""Recompute each room's checksum, and undo a Caesar cipher on the rooms that pass.

The checksum is the first five of a name's distinct letters, sorted by falling count and
then by the alphabet. Decryption moves each letter forward by the sector ID modulo 26,
through a translation table.

**Input.** The puzzle doesn't give the exact name that part two is after. The solver
takes the real room whose decrypted name, with its spaces removed, contains
`northpoleobject`, and refuses an input in which no sector or several have one.

**Cost.** Linear in the length of the input, as a name has at most 26 distinct letters.
"""

from string import ascii_lowercase
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_lines


class Room(NamedTuple):
    """An encrypted name, a sector ID and the checksum that the list claims."""

    name: str
    sector: int
    checksum: str


def parse(text: str) -> list[Room]:
    """Return every listed room, real or not."""
    pattern = r"([a-z][a-z-]*)-(\d+)\[([a-z]{5})\]"
    expected = "a room like 'tin-shed-42[dehin]'"
    fields = (line.match(pattern, expected) for line in read_lines(text))
    return [Room(name, int(sector), checksum) for name, sector, checksum in fields]


def rank_letters(name: str) -> str:
    """Return a name's distinct letters, commonest first and alphabetical in a tie."""
    letters = set(name) - {"-"}
    return "".join(sorted(letters, key=lambda letter: (-name.count(letter), letter)))


def is_real(room: Room) -> bool:
    """Return whether a room's checksum is the one that its name calls for."""
    return rank_letters(room.name)[:5] == room.checksum


def part1(rooms: list[Room]) -> int:
    """Return the sum of the real rooms' sector IDs."""
    return sum(room.sector for room in rooms if is_real(room))


def decrypt(name: str, sector: int) -> str:
    """Return a name with its letters moved forward, and spaces for its hyphens."""
    shift = sector % 26
    shifted = ascii_lowercase[shift:] + ascii_lowercase[:shift]
    return name.translate(str.maketrans(ascii_lowercase + "-", shifted + " "))


def part2(rooms: list[Room]) -> int:
    """Return the sector ID of the real room that holds the North Pole objects."""
    sectors = {
        room.sector
        for room in rooms
        if "northpoleobject" in decrypt(room.name, room.sector).replace(" ", "")
        and is_real(room)
    }
    if len(sectors) != 1:
        raise InputError(
            "expected a real room named for North Pole objects in one sector,"
            f" found it in {len(sectors)}"
        )
    return sectors.pop()
