"""A rectangular map with a path between the one opening in its top and bottom rows."""

from itertools import pairwise, product
from math import sqrt
from random import Random

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.input_traits import Size
from advent.toolkit.parsing import parse_grid, read_lines

REAL_SIZE = Size(lines=(140, 140), characters=(20_000, 20_000))


def is_joined(rows: list[str]) -> bool:
    """Return whether a path joins the two openings, by a flood fill on flat indices."""
    width = len(rows[0]) + 1
    unseen = bytearray("#".join([*rows, "#" * width]), "ascii")
    queue, wall = [rows[0].index(".")], ord("#")
    for at in queue:
        for there in at + width, at + 1, at - 1, at - width:
            if unseen[there] != wall:
                unseen[there] = wall
                queue.append(there)
    return max(queue) // width == len(rows) - 1


def check(text: str) -> None:
    """Refuse a map that is ragged, or that has no way from top to bottom."""
    lines = read_lines(text)
    rows = parse_grid(lines, "#.^<>v")
    for line in lines[0], lines[-1]:
        line.match(r"#*\.#*", "a wall with one opening")
    if len(rows) < 2:
        raise InputError("the map has only one row (is this all of it?)")
    if not is_joined(rows):
        raise InputError("no path joins the top row to the bottom row")


def straight_links(corners: list[Point]) -> list[tuple[Point, Point]]:
    """Return the pairs of adjacent cells along a line that goes right and down."""
    return [
        link
        for (x0, y0), (x1, y1) in pairwise(corners)
        for link in pairwise(product(range(x0, x1 + 1), range(y0, y1 + 1)))
    ]


def meander(
    random: Random, links: list[tuple[Point, Point]], free: set[Point]
) -> list[tuple[Point, Point]]:
    """Return links after pushing them sideways into free cells, until none can move."""
    pending, final = links.copy(), []
    while pending:
        index = random.randrange(len(pending))
        pending[index], pending[-1] = pending[-1], pending[index]
        (x0, y0), (x1, y1) = a, b = pending.pop()
        for side in random.sample((-1, 1), 2):
            dx, dy = side * (y1 - y0), side * (x1 - x0)
            c, d = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy)
            if c in free and d in free:
                free -= {c, d}
                pending += [(a, c), (c, d), (d, b)]
                break
        else:
            final.append((a, b))
    return final


def generate(random: Random, scale: float) -> str:
    """Return a lattice of up to six by six junctions, with slopes right and down."""
    across = min(6, max(2, round(6 * scale ** (1 / 3))))
    cells = max(4 * across, round(70 * sqrt(scale)))
    lanes = [cells * (2 * n + 1) // (2 * across) for n in range(across)]
    first, last, edge = lanes[0], lanes[-1], cells - 1
    links = straight_links([(0, 0), (0, first), (first, first)])
    links += straight_links([(last, last), (edge, last), (edge, edge)])
    for lane in lanes:
        links += straight_links([(first, lane), (last, lane)])
        links += straight_links([(lane, first), (lane, last)])
    junctions = set(product(lanes, lanes)) - {(first, last), (last, first)}
    slopes = [link for link in links if junctions.intersection(link)]
    level = [link for link in links if junctions.isdisjoint(link)]
    free = set(product(range(cells), range(cells))).difference(*links)
    rows = [["#"] * (2 * cells + 1) for _ in range(2 * cells + 1)]
    rows[0][1] = rows[-1][-2] = "."
    for (x0, y0), (x1, y1) in slopes + meander(random, level, free):
        rows[2 * y0 + 1][2 * x0 + 1] = rows[2 * y1 + 1][2 * x1 + 1] = "."
        rows[y0 + y1 + 1][x0 + x1 + 1] = "."
    for (x0, y0), (x1, y1) in slopes:
        rows[y0 + y1 + 1][x0 + x1 + 1] = ">" if y0 == y1 else "v"
    return "\n".join(map("".join, rows))
