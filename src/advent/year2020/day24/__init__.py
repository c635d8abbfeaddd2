"""Name hexagons by axial coordinates, and keep the black ones in a set.

Tile $(q, r)$ is $q$ steps east and $r$ steps south-east of the reference tile. A route
is a sum of six possible offsets, and a tile starts black if an odd number of routes end
on it. Each day, every black tile adds 1 to the count of each neighbour. A tile is then
black if its count is 2, or if its count is 1 and it was black already.

**Cost.** Part one is linear. A day takes $O(b)$ for $b$ black tiles, and $b$ grows
roughly with the square of the days.
"""

import re
from collections import Counter

Route = list[str]
Tile = tuple[int, int]  # (q, r): steps to the east, and steps to the south-east

STEPS = {
    "e": (1, 0),
    "w": (-1, 0),
    "se": (0, 1),
    "nw": (0, -1),
    "ne": (1, -1),
    "sw": (-1, 1),
}


def parse(text: str) -> list[Route]:
    """Return the steps on each line."""
    return [re.findall("[ns]?[ew]", line) for line in text.splitlines()]


def walk(route: Route) -> Tile:
    """Return the tile at the end of a route from the reference tile."""
    q = r = 0
    for step in route:
        dq, dr = STEPS[step]
        q, r = q + dq, r + dr
    return q, r


def black_tiles(routes: list[Route]) -> set[Tile]:
    """Return the tiles that are black once every route has flipped one."""
    black: set[Tile] = set()
    for route in routes:
        black ^= {walk(route)}
    return black


def part1(routes: list[Route]) -> int:
    """Return the number of black tiles."""
    return len(black_tiles(routes))


def black_neighbours(black: set[Tile]) -> Counter[Tile]:
    """Return how many black tiles each tile touches, where that isn't 0."""
    return Counter((q + dq, r + dr) for q, r in black for dq, dr in STEPS.values())


def next_day(black: set[Tile]) -> set[Tile]:
    """Return the tiles that are black a day later."""
    counts = black_neighbours(black)
    return {tile for tile, n in counts.items() if n == 2 or (n == 1 and tile in black)}


def part2(routes: list[Route], *, days: int = 100) -> int:
    """Return the number of black tiles after some days."""
    black = black_tiles(routes)
    for _ in range(days):
        black = next_day(black)
    return len(black)
