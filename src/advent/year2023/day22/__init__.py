r"""Drop the bricks onto a height map, then build the dominator tree of their supports.

Bricks land in order of their lowest cube, each on the highest of the columns under it.
That order is topological for the relation "rests on". Removing brick $a$ brings down
$b$ exactly when every chain of supports from the ground to $b$ passes through $a$. The
nearest such $a$ is the lowest common ancestor of $b$'s supports in the tree built so
far, and part two is the sum, over all bricks, of the bricks between each and the root.

**Input.** Straight bricks above the ground that don't overlap, with their ends in
either order. The floor plan may have any size. The limits are 20,000 bricks, and 100
cubes in a horizontal one.

**Cost.** A sort, and a step for each column of each brick. Part two also climbs the
tree, by at most its depth for each further support that a brick has.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.parsing import Line, read_lines

GROUND = 0  # The bricks are numbered from 1, in the order in which they land.
MAX_BRICKS = 20_000
MAX_LENGTH = 100


class Brick(NamedTuple):
    """The levels of a brick's lowest and highest cubes, and the columns it covers."""

    bottom: int
    top: int
    columns: list[Point]


def parse_brick(line: Line) -> Brick:
    """Return the brick that a line describes."""
    x0, y0, z0, x1, y1, z1 = line.ints(
        r"(\d+),(\d+),(\d+)~(\d+),(\d+),(\d+)", "a brick like '0,3,7~2,3,7'"
    )
    if x0 > x1 or y0 > y1 or z0 > z1:
        x0, y0, z0, x1, y1, z1 = x1, y1, z1, x0, y0, z0
    if (x0 != x1) + (y0 != y1) + (z0 != z1) > 1 or z0 < 1:
        raise line.error("a straight brick above the ground")
    if x1 - x0 + y1 - y0 >= MAX_LENGTH:
        raise line.error(f"a brick that covers at most {MAX_LENGTH} columns")
    return Brick(z0, z1, list(product(range(x0, x1 + 1), range(y0, y1 + 1))))


def settle(bricks: list[Brick]) -> tuple[list[int], list[set[int]]]:
    """Return each brick's final top level and its supports, given the lowest first."""
    tops = [0]
    supports: list[set[int]] = [set()]
    uppermost: dict[Point, int] = {}
    for number, (bottom, top, columns) in enumerate(bricks, 1):
        beneath = {uppermost.get(column, GROUND) for column in columns}
        if any(other and bricks[other - 1].top >= bottom for other in beneath):
            raise InputError(f"two bricks overlap at level {bottom}")
        floor = max(tops[other] for other in beneath)
        supports.append({other for other in beneath if tops[other] == floor})
        tops.append(floor + 1 + top - bottom)
        for column in columns:
            uppermost[column] = number
    return tops, supports


@dataclass(frozen=True)
class Pile:
    """The bricks of the snapshot, lowest first."""

    bricks: list[Brick]

    @cached_property
    def supports(self) -> list[set[int]]:
        """What each brick comes to rest on. The first entry is the ground's."""
        return settle(self.bricks)[1]


def parse(text: str) -> Pile:
    """Return the bricks in an order in which they can be dropped."""
    lines = read_lines(text)
    if len(lines) > MAX_BRICKS:
        raise InputError(f"there are more than {MAX_BRICKS:,} bricks")
    return Pile(sorted(map(parse_brick, lines), key=lambda brick: brick.bottom))


def part1(pile: Pile) -> int:
    """Return the number of bricks that are no brick's only support."""
    needed = {other for below in pile.supports if len(below) == 1 for other in below}
    return len(pile.bricks) - len(needed - {GROUND})


def dominator_tree(supports: list[set[int]]) -> list[int]:
    """Return each brick's parent: the nearest one whose removal brings it down."""
    parents = [GROUND]
    for meeting, *others in supports[1:]:
        for other in others:
            while meeting != other:
                if meeting > other:
                    meeting = parents[meeting]
                else:
                    other = parents[other]
        parents.append(meeting)
    return parents


def part2(pile: Pile) -> int:
    """Return the number of other bricks that fall, summed over each brick's removal."""
    threats = [0]
    for parent in dominator_tree(pile.supports)[1:]:
        threats.append(0 if parent == GROUND else threats[parent] + 1)
    return sum(threats)
