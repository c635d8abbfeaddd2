"""A rectangular map with one `S`, and exactly one loop through it.

Stray pipes may point at `S` or off the map, and the loop may run along the border. `I`
and `O`, with which the puzzle marks tiles as inside and outside, are read as ground.
"""

from itertools import pairwise
from math import hypot, sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.grid import neighbours
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines
from advent.year2023.day10 import STEPS, TURNS, Tile, follow

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))


def check(text: str) -> None:
    """Refuse a ragged map, and one without a single S or with two loops through it."""
    rows = parse_grid(read_lines(text), "".join(TURNS) + ".IOS")
    if (starts := text.count("S")) != 1:
        raise InputError(f"expected one S, found {starts}")
    y, x = divmod("".join(rows).index("S"), len(rows[0]))
    # Two loops need all four sides of S, which is quick to rule out without a walk.
    if (
        0 < x < len(rows[0]) - 1
        and 0 < y < len(rows) - 1
        and all(h in TURNS.get(rows[y + v][x + u], ()) for h, (u, v) in STEPS.items())
        and all(follow(rows, (x, y), heading) for heading in STEPS)
    ):
        raise InputError("expected one loop through S, found 2")


def grow_loop(random: Random, side: int) -> dict[Tile, Tile]:
    """Return the next tile for each tile of a loop, grown outwards from a square."""
    low, high = side * 7 // 16, side * 9 // 16 + 1
    ring = [(x, low) for x in range(low, high)] + [(high, y) for y in range(low, high)]
    ring += [(low + high - x, low + high - y) for x, y in ring]
    after = dict(pairwise([*ring, ring[0]]))

    def is_free(tile: Tile) -> bool:
        x, y = tile
        near = hypot(x - side / 2, y - side / 2) < 0.51 * side
        return near and 0 < x < side - 1 and 0 < y < side - 1 and tile not in after

    while ring:
        here = ring.pop(random.randrange(len(ring)))
        if here in after:
            (x, y), (u, v) = here, after[here]
            one, two = (x + v - y, y + x - u), (u + v - y, v + x - u)
            if is_free(one) and is_free(two):  # Push this step outwards.
                after |= {here: one, one: two, two: (u, v)}
                ring += [here, one, two]
            elif is_free(one) and after[u, v] == two and random.random() < 0.2:
                del after[u, v]  # Turn a bend inside out, which encloses its tile.
                after |= {here: one, one: two}
                ring += [here, one]
    return after


def generate(random: Random, scale: float) -> str:
    """Return a winding loop among stray pipes. Only two pipes point at S."""
    side = max(8, round(140 * sqrt(scale)))
    after = grow_loop(random, side)
    rows = [random.choices([*TURNS, "."], k=side) for _ in range(side)]
    start = random.choice(list(after))
    for x, y in neighbours(start):
        rows[y][x] = "."
    pipes = {
        (STEPS[entering], STEPS[leaving]): pipe
        for pipe, turns in TURNS.items()
        for entering, leaving in turns.items()
    }
    for (x0, y0), (x, y) in after.items():
        x1, y1 = after[x, y]
        pipe = pipes[(x - x0, y - y0), (x1 - x, y1 - y)]
        rows[y][x] = "S" if (x, y) == start else pipe
    return "\n".join(map("".join, rows))
