r"""Hold the whole grove in one integer, and move every elf with the same few shifts.

The cell $(x, y)$ is bit $yw + x$. Shifted copies of the integer show who has a
neighbour on each side, and masks then split the elves by the direction they propose.
Two proposals can meet only head on, because an elf never moves towards a side where it
has a diagonal neighbour. An exclusive or of the opposite groups' targets therefore
cancels every clash.

The plane has no edge: whenever an elf reaches the rim of the rectangle, the grove is
packed again with a new margin. It gives up after 20,000 rounds, or when the round's
number times the rectangle's area passes 2,000,000,000.

**Cost.** About 50 operations a round on integers of $wh$ bits, however many elves move.
"""

from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.bits import to_bits
from advent.toolkit.errors import InputError
from advent.toolkit.limits import limited

MARGIN = 6


def parse(text: str) -> list[str]:
    """Return the rows of the scan."""
    return text.split()


def crop(rows: list[str]) -> list[str]:
    """Return the smallest rectangle that holds every elf."""
    used = [y for y, row in enumerate(rows) if "#" in row]
    left = min(rows[y].index("#") for y in used)
    right = max(rows[y].rindex("#") for y in used)
    return [row[left : right + 1] for row in rows[used[0] : used[-1] + 1]]


class Grove(NamedTuple):
    """A rectangle in which the cell (x, y) is bit `y * width + x`."""

    elves: int
    rim: int  # the outermost cells
    width: int


def pack(rows: list[str]) -> Grove:
    """Return a drawing as bits, with an empty margin on all four sides."""
    width = len(rows[0]) + 2 * MARGIN
    elves = to_bits("".join(row.center(width, ".") for row in rows), "#")
    sides = ("1" + "0" * (width - 2) + "1") * (len(rows) + 2 * MARGIN - 2)
    rim = int("1" * width + sides + "1" * width, 2)
    return Grove(elves << MARGIN * width, rim, width)


def draw(grove: Grove) -> list[str]:
    """Return the rows of a grove, margin included."""
    elves, rim, width = grove
    cells = f"{elves:0{rim.bit_length()}b}"[::-1].translate(str.maketrans("01", ".#"))
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def propose(elves: int, width: int, first: int) -> list[int]:
    """Return the elves that want to go north, south, west and east."""
    across = elves | elves << 1 | elves >> 1
    upright = elves | elves << width | elves >> width
    blocked = across << width, across >> width, upright << 1, upright >> 1
    undecided = elves & (blocked[0] | blocked[1] | blocked[2] | blocked[3])
    groups = [0, 0, 0, 0]
    for turn in range(first, first + 4):
        refused = undecided & blocked[turn % 4]
        groups[turn % 4], undecided = undecided ^ refused, refused
    return groups


def move(elves: int, width: int, groups: list[int]) -> int:
    """Return the elves after those whose proposals don't clash have moved."""
    north, south, west, east = groups
    # Where two elves clash, exclusive or cancels their claims.
    vertical = (north >> width) ^ (south << width)
    horizontal = (west >> 1) ^ (east << 1)
    departed = (north & (vertical << width)) | (south & (vertical >> width))
    departed |= (west & (horizontal << 1)) | (east & (horizontal >> 1))
    return (elves ^ departed) | vertical | horizontal


def spread(rows: list[str]) -> Iterator[tuple[Grove, bool]]:
    """Yield the grove after each round, and whether anybody moved in it."""
    grove = pack(crop(rows))
    for done in limited(20_000, "the elves are followed for at most 20,000 rounds"):
        if grove.elves & grove.rim:
            grove = pack(crop(draw(grove)))
        elves, rim, width = grove
        if done * rim.bit_length() > 2_000_000_000:
            raise InputError(f"the grove is too large to follow past round {done:,}")
        grove = Grove(move(elves, width, propose(elves, width, done)), rim, width)
        yield grove, grove.elves != elves


def part1(rows: list[str], *, rounds: int = 10) -> int:
    """Return the empty cells in the elves' rectangle after some rounds."""
    for _, (grove, _) in zip(range(rounds), spread(rows), strict=False):
        rows = draw(grove)
    return sum(row.count(".") for row in crop(rows))


def part2(rows: list[str]) -> int:
    """Return the number of the first round in which no elf moves."""
    return next(n for n, (_, moved) in enumerate(spread(rows), 1) if not moved)
