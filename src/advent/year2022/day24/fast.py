r"""Keep every cell where the expedition could be in one integer, a minute at a time.

The cell $(x, y)$ of the map is bit $yw + x$. A minute shifts each of the four sets of
blizzards, spreads the reachable set to its neighbours, and removes walls and blizzards
from it. Each leg of part two starts when the last one first arrives, which loses
nothing, because it is always safe to wait in a gap of the wall.

The blizzards repeat after $p$ minutes, the least common multiple of the floor's sides.
The reachable set can only grow from one period to the next, so the goal is out of reach
if the set comes back unchanged.

**Cost.** About 40 operations a minute on integers of $wh$ bits. It gives up after
50,000 minutes.
"""

from collections.abc import Iterator
from math import lcm
from typing import NamedTuple

from advent.toolkit.bits import to_bits
from advent.toolkit.errors import InputError
from advent.toolkit.limits import limited


class BitValley(NamedTuple):
    """The map's size with its walls, and sets of cells as bits `y * width + x`."""

    width: int
    height: int
    entrance: int
    exit: int
    floor: int  # everything inside the walls
    blizzards: tuple[int, ...]  # heading east, west, south and north


def parse(text: str) -> BitValley:
    """Return the valley at minute 0."""
    rows = text.split()
    cells = "".join(rows)
    top, bottom = 1 << cells.index("."), 1 << cells.rindex(".")
    floor = to_bits(cells, ".><v^") ^ top ^ bottom
    blizzards = tuple(to_bits(cells, arrow) for arrow in "><v^")
    return BitValley(len(rows[0]), len(rows), top, bottom, floor, blizzards)


def weather(valley: BitValley) -> Iterator[int]:
    """Yield the cells that are safe at minute 1, at minute 2, and so on."""
    width, height, top, bottom, floor, (east, west, south, north) = valley
    across, down = width - 3, (height - 3) * width  # from one side to the other
    first_column, last_column = floor & ~(floor << 1), floor & ~(floor >> 1)
    ground = floor | top | bottom
    for _ in limited(50_000, "the journey takes over 50,000 minutes"):
        east = (east << 1 | (east & last_column) >> across) & floor
        west = (west >> 1 | (west & first_column) << across) & floor
        south = (south << width | south >> down) & floor
        north = (north >> width | north << down) & floor
        yield ground ^ (east | west | south | north)


def spread(cells: int, width: int) -> int:
    """Return some cells together with their four neighbours."""
    return cells | cells << 1 | cells >> 1 | cells << width | cells >> width


def flood(valley: BitValley, forecast: Iterator[int], start: int, goal: int) -> int:
    """Return the fewest minutes between two gaps, and use up that much forecast."""
    period = lcm(valley.width - 2, valley.height - 2)
    reached = period_ago = start
    for minutes, safe in enumerate(forecast, 1):
        reached = spread(reached, valley.width) & safe
        if reached & goal:
            return minutes
        if minutes % period == 0:
            if reached == period_ago:
                break
            period_ago = reached
    raise InputError("the blizzards leave no way across the valley")


def part1(valley: BitValley) -> int:
    """Return the fewest minutes from the entrance to the exit."""
    return flood(valley, weather(valley), valley.entrance, valley.exit)


def part2(valley: BitValley) -> int:
    """Return the fewest minutes to cross, go back, and cross again."""
    forecast = weather(valley)
    there, back = (valley.entrance, valley.exit), (valley.exit, valley.entrance)
    return sum(flood(valley, forecast, *leg) for leg in (there, back, there))
