r"""Read two passwords from one search for hashes that start with five zeros.

[`leading_zeros`][advent.toolkit.md5.leading_zeros] finds those hashes in order of
index. The door draws on it only when a part asks for more, and keeps what it has drawn,
so no index is hashed once for each part. Part one takes the sixth digit of the first
eight. Part two treats that digit as a position, and the first hash to name each of
positions 0 to 7 fills it with its seventh digit.

**Input.** One ID of 3 to 8 lower-case letters; real IDs have 8. The search gives up
after 500 million indices, which would be too few for about one ID in $10^{12}$.

**Cost.** For a random ID, $8 \cdot 16^5$ hashes on average in part one, and about
$43.5 \cdot 16^5$ for both parts. Only the hashes with five zeros are stored.
"""

from collections.abc import Iterator
from itertools import count, islice

from advent.toolkit.md5 import leading_zeros
from advent.toolkit.parsing import read_key

POSITIONS = "01234567"


class Door:
    """A door's search for hits: the hashes that start with five zeros."""

    def __init__(self, door_id: str) -> None:
        self._search = leading_zeros(door_id, 5)
        self._found: list[str] = []

    def hits(self) -> Iterator[str]:
        """Yield the hits from the first, searching only beyond those already found."""
        for rank in count():
            if rank == len(self._found):
                _, digest = next(self._search)
                self._found.append(digest)
            yield self._found[rank]


def parse(text: str) -> Door:
    """Return the door, with its search not yet begun."""
    return Door(read_key(text, "a door ID"))


def part1(door: Door) -> str:
    """Return the sixth digits of the first eight hits."""
    return "".join(digest[5] for digest in islice(door.hits(), 8))


def fill_positions(hits: Iterator[str]) -> str:
    """Return the password in which each position has the first digit offered to it."""
    digits: dict[str, str] = {}
    while len(digits) < len(POSITIONS):
        digest = next(hits)
        if digest[5] in POSITIONS:
            digits.setdefault(digest[5], digest[6])
    return "".join(digits[position] for position in POSITIONS)


def part2(door: Door) -> str:
    """Return the password when each hit names its own position."""
    return fill_positions(door.hits())
