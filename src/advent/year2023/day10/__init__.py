"""Walk the loop once, then scan each row and count how often it crosses the loop.

A walk is tried in each direction from `S`. The one that comes back is the loop, and its
first and last headings give the pipe under `S`. Part one is half the loop's length. A
tile that isn't on the loop is enclosed when an odd number of the loop's pipes to its
left open northwards.

**Cost.** Linear in the size of the map.
"""

from collections.abc import Iterator
from typing import NamedTuple

from advent.toolkit.errors import InputError

Tile = tuple[int, int]  # (x, y), with y growing downwards

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}

TURNS = {
    "|": {"north": "north", "south": "south"},
    "-": {"east": "east", "west": "west"},
    "L": {"south": "east", "west": "north"},
    "J": {"south": "west", "east": "north"},
    "7": {"north": "west", "east": "south"},
    "F": {"north": "east", "west": "south"},
}


class Maze(NamedTuple):
    """The map, and the pipe on each tile of the loop, in order from S."""

    rows: list[str]
    loop: dict[Tile, str]


def follow(rows: list[str], start: Tile, first: str) -> dict[Tile, str] | None:
    """Return the loop that leaves S on the heading `first`, or None at a dead end."""
    width, height = len(rows[0]), len(rows)
    loop, (x, y), heading = {start: "S"}, start, first
    while True:
        dx, dy = STEPS[heading]
        x, y = x + dx, y + dy
        pipe = rows[y][x] if 0 <= x < width and 0 <= y < height else "."
        if pipe == "S":
            loop[start] = next(p for p in TURNS if TURNS[p].get(heading) == first)
            return loop
        if pipe not in TURNS or heading not in TURNS[pipe]:
            return None
        loop[x, y] = pipe
        heading = TURNS[pipe][heading]


def parse(text: str) -> Maze:
    """Return the map, with the loop through S found on it."""
    rows = text.splitlines()
    start = next((row.index("S"), y) for y, row in enumerate(rows) if "S" in row)
    for heading in STEPS:
        if loop := follow(rows, start, heading):
            return Maze(rows, loop)
    raise InputError("expected one loop through S, found 0")


def part1(maze: Maze) -> int:
    """Return the number of steps from S to the farthest tile of the loop."""
    return len(maze.loop) // 2


def enclosed(maze: Maze) -> Iterator[Tile]:
    """Yield the tiles that are inside the loop, in reading order."""
    rows, loop = maze
    for y, row in enumerate(rows):
        inside = False
        for x in range(len(row)):
            if pipe := loop.get((x, y)):
                if pipe in "|LJ":
                    inside = not inside
            elif inside:
                yield x, y


def part2(maze: Maze) -> int:
    """Return the number of tiles that the loop encloses."""
    return len(list(enclosed(maze)))
