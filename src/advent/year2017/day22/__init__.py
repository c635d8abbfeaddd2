"""Simulate every burst, on a set of points and then on tiles of bytes.

Part one is Langton's ant on a set of infected points. In part two the four states are
numbered in the order of their cycle, which makes state $s$ turn the carrier $s - 1$
quarters to the right. No way to skip bursts is known, so they run in a compiled loop.
The plane is a dictionary of square tiles, made on first use, and the loop returns to
Python whenever the carrier leaves its tile.

**Input.** A square map with an odd side, so that it has a middle. Part one takes at
most a million bursts. Part two takes at most 100 million, on at most 1,000 tiles.

**Cost.** Time linear in the bursts, and 256 kB for each tile entered.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from advent.toolkit.compiling import compiled
from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, find_points
from advent.toolkit.parsing import parse_grid, read_lines

WEAKENED = 1
INFECTED = 2
TILE = 512  # the side of a tile


def parse(text: str) -> set[Point]:
    """Return the infected nodes, with the middle of the map at (0, 0)."""
    rows = parse_grid(read_lines(text), "#.")
    if len(rows) != len(rows[0]) or len(rows) % 2 == 0:
        raise InputError("the map must be a square with an odd side, to have a middle")
    middle = len(rows) // 2
    return {(x - middle, y - middle) for x, y in find_points(rows, "#")}


def check_bursts(bursts: int, limit: int) -> None:
    """Refuse a run that is too long."""
    if bursts > limit:
        raise InputError(f"the number of bursts must be at most {limit:,}")


def roam(infected: set[Point]) -> Iterator[tuple[Point, bool]]:
    """Change the set burst by burst; yield each node and whether it was infected."""
    x, y, dx, dy = 0, 0, 0, -1
    while True:
        node = x, y
        if node in infected:
            infected.remove(node)
            dx, dy = -dy, dx
        else:
            infected.add(node)
            dx, dy = dy, -dx
        yield node, node in infected
        x, y = x + dx, y + dy


def part1(infected: set[Point], *, bursts: int = 10_000) -> int:
    """Return how many bursts infect a node."""
    check_bursts(bursts, 1_000_000)
    return sum(caught for _, caught in islice(roam(set(infected)), bursts))


@compiled
def cross_tile(
    tile: bytearray, x: int, y: int, heading: int, bursts: int
) -> tuple[int, int, int, int, int]:
    """Return x, y, heading, bursts left and infections, on leaving or running out."""
    infections = 0
    while bursts > 0 and 0 <= x < TILE and 0 <= y < TILE:
        place = y * TILE + x
        state = tile[place]
        tile[place] = (state + 1) & 3
        infections += state == WEAKENED
        heading = (heading + state - 1) & 3  # 0 is up, 1 right, 2 down and 3 left
        x += (heading == 1) - (heading == 3)
        y += (heading == 2) - (heading == 0)
        bursts -= 1
    return x, y, heading, bursts, infections


def part2(infected: set[Point], *, bursts: int = 10_000_000) -> int:
    """Return how many bursts infect a node, when nodes have four states."""
    check_bursts(bursts, 100_000_000)
    tiles: dict[Point, bytearray] = defaultdict(lambda: bytearray(TILE * TILE))
    middle = TILE // 2  # Starting here keeps the carrier away from the seams.
    for x, y in infected:
        (column, x), (row, y) = divmod(x + middle, TILE), divmod(y + middle, TILE)
        tiles[column, row][y * TILE + x] = INFECTED
    column, row, x, y, heading, total = 0, 0, middle, middle, 0, 0
    while bursts > 0:
        tile = tiles[column, row]
        x, y, heading, bursts, infections = cross_tile(tile, x, y, heading, bursts)
        total += infections
        column, row, x, y = column + x // TILE, row + y // TILE, x % TILE, y % TILE
        if len(tiles) > 1000:
            raise InputError("the carrier wanders over more than 1,000 tiles")
    return total
