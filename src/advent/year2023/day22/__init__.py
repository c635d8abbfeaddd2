"""Drop the bricks from the lowest up, and note which ones each comes to rest on.

Each brick lands on the highest of the columns under it, so only the top of each column
is kept. The order of landing is topological for the relation "rests on". A brick is
safe to disintegrate unless it is the only support of another. For a chain reaction, one
pass up the pile finds each brick whose supports have all gone.

**Cost.** A sort, and a step for each column of each brick. Part two makes $O(n^2)$
comparisons of sets for $n$ bricks.
"""

from itertools import product
from typing import NamedTuple

GROUND = 0  # The bricks are numbered from 1, in the order in which they land.

Supports = dict[int, set[int]]  # the numbers of what each brick rests on


class Brick(NamedTuple):
    """The levels of a brick's lowest and highest cubes, and the (x, y) it covers."""

    bottom: int
    top: int
    columns: list[tuple[int, int]]


def read_bricks(text: str) -> list[Brick]:
    """Return the bricks, lowest first."""
    bricks = []
    for line in text.splitlines():
        numbers = list(map(int, line.replace("~", ",").split(",")))
        (x0, y0, z0), (x1, y1, z1) = sorted([numbers[:3], numbers[3:]])
        columns = list(product(range(x0, x1 + 1), range(y0, y1 + 1)))
        bricks.append(Brick(z0, z1, columns))
    return sorted(bricks, key=lambda brick: brick.bottom)


class Pile(NamedTuple):
    """The bricks of the snapshot, the level where each one's top lands, and on what."""

    bricks: list[Brick]
    tops: dict[int, int]
    supports: Supports


def settle(bricks: list[Brick]) -> Pile:
    """Return the pile that some bricks make, given the lowest first."""
    tops, supports = {GROUND: 0}, {}
    uppermost: dict[tuple[int, int], int] = {}
    for number, (bottom, top, columns) in enumerate(bricks, 1):
        beneath = {uppermost.get(column, GROUND) for column in columns}
        floor = max([tops[other] for other in beneath])
        supports[number] = {other for other in beneath if tops[other] == floor}
        tops[number] = floor + (top - bottom + 1)
        for column in columns:
            uppermost[column] = number
    return Pile(bricks, tops, supports)


def parse(text: str) -> Pile:
    """Return the pile once it has settled."""
    return settle(read_bricks(text))


def sole_supports(supports: Supports) -> set[int]:
    """Return the bricks that hold another up by themselves."""
    alone = [below for below in supports.values() if len(below) == 1]
    return {brick for below in alone for brick in below} - {GROUND}


def part1(pile: Pile) -> int:
    """Return the number of bricks that are safe to disintegrate."""
    return len(pile.bricks) - len(sole_supports(pile.supports))


def falling(supports: Supports, removed: int) -> set[int]:
    """Return the other bricks that fall when one is disintegrated."""
    gone = {removed}
    for brick, below in supports.items():
        if below <= gone:
            gone.add(brick)
    return gone - {removed}


def part2(pile: Pile) -> int:
    """Return the number of other bricks that fall, summed over each brick's removal."""
    return sum(len(falling(pile.supports, brick)) for brick in pile.supports)
