r"""Step Rule 90 on the bits of an integer, or double the height of the room at once.

Write $t(x, y)$ for 1 at a trap and 0 at a safe tile. Each tile is the exclusive or of
the two diagonally above it, and part one applies that to a row at a time. For any
power of two $h$, the terms in between cancel, and

$$
t(x, y + h) = t(x - h, y) \oplus t(x + h, y).
$$

This holds between walls too, once the row is joined to its mirror image in a ring of
$2w + 2$ tiles. Part two keeps each column as an integer, and uses the identity to get
rows $h$ to $2h - 1$ from the first $h$.

**Input.** One row of any width $w$. A room has 1 to 10,000,000 rows, and at most
$10^9$ tiles.

**Cost.** For $r$ rows, part one takes $O(r)$ operations on $w$-bit integers. Part two
takes $O(w \log r)$ operations on longer ones, and $O(wr)$ bits of work and memory.
"""

from advent.toolkit.bits import to_bits
from advent.toolkit.errors import InputError
from advent.toolkit.parsing import read_line


def parse(text: str) -> str:
    """Return the first row."""
    [first] = read_line(text).match(r"([.^]+)", "a row made of '.' and '^'")
    return first


def count_tiles(first: str, rows: int) -> int:
    """Return the number of tiles in the room, which mustn't be too large."""
    if not 1 <= rows <= 10**7 or len(first) * rows > 10**9:
        raise InputError("a room has 1 to 10,000,000 rows, and at most 10^9 tiles")
    return len(first) * rows


def next_row(traps: int, width: int) -> int:
    """Return the traps of the row below, with a bit for each tile."""
    return ((traps << 1) ^ (traps >> 1)) & ((1 << width) - 1)


def part1(first: str, *, rows: int = 40) -> int:
    """Return the number of safe tiles, working down a row at a time."""
    safe = count_tiles(first, rows)
    traps = to_bits(first, "^")
    for _ in range(rows):
        safe -= traps.bit_count()
        traps = next_row(traps, len(first))
    return safe


def double(columns: list[int], height: int) -> list[int]:
    """Return the columns at twice their height, which must be a power of two."""
    ring = [*columns, 0, *reversed(columns), 0]
    taller = []
    for x, column in enumerate(columns):
        below = ring[(x - height) % len(ring)] ^ ring[(x + height) % len(ring)]
        taller.append(column | (below << height))
    return taller


def part2(first: str, *, rows: int = 400_000) -> int:
    """Return the number of safe tiles, doubling the room until it is tall enough."""
    tiles = count_tiles(first, rows)
    columns, height = [int(tile == "^") for tile in first], 1
    while height < rows:
        columns, height = double(columns, height), 2 * height
    wanted = (1 << rows) - 1
    return tiles - sum((column & wanted).bit_count() for column in columns)
