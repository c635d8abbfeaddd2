r"""Walk the loop once, then count the tiles inside it from its area.

A walk is tried in each direction from `S`, and the one that comes back is the loop, so
the hidden pipe's shape is never needed. For a loop of $B$ tiles, part one is $B/2$.
The tiles' centres form a simple polygon on the integer grid. The shoelace formula gives
its area $A$, and Pick's theorem gives the number of centres inside, $A - B/2 + 1$.

**Input.** There must be one `S`, with exactly one loop through it. Stray pipes may
point at `S` or off the map, and the loop may run along the border. `I` and `O`, with
which the puzzle marks tiles as inside and outside, are read as bare ground.

**Cost.** Linear in the size of the map.
"""

from itertools import pairwise

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.parsing import parse_grid, read_lines

Loop = list[Point]  # the tiles in order, beginning with S

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}

# For each pipe, the heading on leaving it, given the heading on entering it.
TURNS: dict[str, dict[str, str]] = {
    "|": {"N": "N", "S": "S"},
    "-": {"E": "E", "W": "W"},
    "L": {"S": "E", "W": "N"},
    "J": {"S": "W", "E": "N"},
    "7": {"N": "W", "E": "S"},
    "F": {"N": "E", "W": "S"},
    ".": {},
    "I": {},
    "O": {},
}


def follow(rows: list[str], start: Point, heading: str) -> Loop | None:
    """Return the loop that leaves `start` on a heading, or None at a dead end."""
    width, height = len(rows[0]), len(rows)
    loop, (x, y) = [], start
    while heading:
        loop.append((x, y))
        dx, dy = STEPS[heading]
        x, y = x + dx, y + dy
        if not (0 <= x < width and 0 <= y < height):
            return None
        if rows[y][x] == "S":
            return loop
        heading = TURNS[rows[y][x]].get(heading, "")
    return None


def parse(text: str) -> Loop:
    """Return the loop through S."""
    rows = parse_grid(read_lines(text), "".join(TURNS) + "S")
    tiles = "".join(rows)
    if tiles.count("S") != 1:
        raise InputError(f"expected one S, found {tiles.count('S')}")
    y, x = divmod(tiles.index("S"), len(rows[0]))
    loops: list[Loop] = []
    for heading, (dx, dy) in STEPS.items():
        walked_backwards = any(loop[-1] == (x + dx, y + dy) for loop in loops)
        if not walked_backwards and (loop := follow(rows, (x, y), heading)):
            loops.append(loop)
    if len(loops) != 1:
        raise InputError(f"expected one loop through S, found {len(loops)}")
    return loops[0]


def area(loop: Loop) -> int:
    """Return the area of the polygon through the centres of the loop's tiles."""
    steps = pairwise([*loop, loop[0]])
    return abs(sum(y * (next_x - x) for (x, y), (next_x, _) in steps))


def part1(loop: Loop) -> int:
    """Return the number of steps from S to the farthest tile of the loop."""
    return len(loop) // 2


def part2(loop: Loop) -> int:
    """Return the number of tiles that the loop encloses."""
    return area(loop) - len(loop) // 2 + 1
