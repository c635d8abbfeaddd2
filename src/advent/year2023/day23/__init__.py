r"""Reduce a maze to its junctions, and find the longest path by a frontier sweep.

Each run of tiles with two neighbours becomes one weighted edge. Part one backtracks
over the edges that the slopes allow, which leave few routes.

Part two adds an edge of length 0 from the goal to the start, and looks for the longest
cycle through it. Edges are taken or left in breadth-first order. A partial choice is a
set of disjoint paths, and its future depends only on which junctions are closed and
how the paths' ends pair up, so one best length is kept for each such pattern. This is
dynamic programming over a path decomposition, and it is exact on any graph.

**Input.** The top and bottom rows have one opening each. Nothing is assumed about the
junctions' layout or the slopes, and dead ends, open areas and parallel corridors are
allowed. The limits are 300 junctions, and 250,000 states in either search. The real
maps that we have seen have 36 junctions, and need under 10,000 states.

**Cost.** Linear in the tiles to build the graph. Part one visits each partial route.
Part two takes $O(nmp)$ for $n$ junctions, $m$ corridors and at most $p$ patterns at
once, where $p$ grows exponentially with the width of the frontier and not with $n$.
"""

from itertools import pairwise
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import ARROW_STEPS, Point, find_points, neighbours
from advent.toolkit.parsing import parse_grid, read_lines

MAX_JUNCTIONS = 300
MAX_STATES = 250_000
CLOSED = -1

Pattern = tuple[int, ...]  # for each junction: its piece's other end, itself, or CLOSED


class Corridor(NamedTuple):
    """The way from one junction to the next, and whether the slopes allow it."""

    source: int
    target: int
    length: int
    downhill: bool


class Trails(NamedTuple):
    """The junctions, of which number 0 is the start, and each corridor both ways."""

    junctions: list[Point]
    corridors: list[Corridor]
    goal: int


def follow(links: dict[Point, list[Point]], origin: Point, first: Point) -> list[Point]:
    """Return the tiles from a junction, through one neighbour, to the next junction."""
    path = [origin, first]
    while len(ways := links[path[-1]]) == 2:
        path.append(ways[1] if ways[0] == path[-2] else ways[0])
    return path


def forbidden_steps(rows: list[str], tiles: set[Point]) -> set[tuple[Point, Point]]:
    """Return the steps that leave a slope in any direction but its own."""
    return {
        ((x, y), (x + dx, y + dy))
        for x, y in tiles
        if rows[y][x] != "."
        for arrow, (dx, dy) in ARROW_STEPS.items()
        if arrow != rows[y][x]
    }


def survey(rows: list[str], start: Point, goal: Point) -> Trails:
    """Return the graph of a map, with its junctions numbered breadth first."""
    tiles = find_points(rows, ".^<>v")
    links = {tile: [t for t in neighbours(tile) if t in tiles] for tile in tiles}
    forbidden = forbidden_steps(rows, tiles)
    junctions, corridors = [start], []
    for source, origin in enumerate(junctions):  # The list grows as it is read.
        for first in links[origin]:
            path = follow(links, origin, first)
            if path[-1] not in junctions:
                junctions.append(path[-1])
            if path[-1] != origin:
                target = junctions.index(path[-1])
                downhill = forbidden.isdisjoint(pairwise(path))
                corridors.append(Corridor(source, target, len(path) - 1, downhill))
        if len(junctions) > MAX_JUNCTIONS:
            raise InputError(f"the map has more than {MAX_JUNCTIONS} junctions")
    if goal not in junctions:
        raise InputError("no path joins the top row to the bottom row")
    return Trails(junctions, corridors, junctions.index(goal))


def parse(text: str) -> Trails:
    """Return the junctions and corridors of the map."""
    lines = read_lines(text)
    rows = parse_grid(lines, "#.^<>v")
    for line in lines[0], lines[-1]:
        line.match(r"#*\.#*", "a wall with one opening")
    if len(rows) < 2:
        raise InputError("the map has only one row (is this all of it?)")
    return survey(rows, (rows[0].index("."), 0), (rows[-1].index("."), len(rows) - 1))


def route_lengths(corridors: list[Corridor], goal: int) -> list[int]:
    """Return the length of every route from the start that repeats no junction."""
    exits: dict[int, list[Corridor]] = {}
    for corridor in corridors:
        exits.setdefault(corridor.source, []).append(corridor)
    lengths: list[int] = []
    stack = [(0, {0}, 0)]
    for _ in range(MAX_STATES):
        if not stack:
            return lengths
        here, visited, walked = stack.pop()
        if here == goal:
            lengths.append(walked)
            continue
        for _, there, length, _ in exits.get(here, ()):
            if there not in visited:
                stack.append((there, visited | {there}, walked + length))
    raise InputError("the map has too many routes to try them all")


def part1(trails: Trails) -> int:
    """Return the length of the longest hike that obeys the slopes."""
    lengths = route_lengths([c for c in trails.corridors if c.downhill], trails.goal)
    if not lengths:
        raise InputError("the slopes block every path to the bottom row")
    return max(lengths)


def join(pattern: Pattern, a: int, b: int) -> Pattern:
    """Return the pattern after a corridor links the pieces that end at a and b."""
    far_a, far_b = pattern[a], pattern[b]
    ends = list(pattern)
    ends[a] = ends[b] = CLOSED
    ends[far_a], ends[far_b] = far_b, far_a  # This reopens a or b if it was unused.
    return tuple(ends)


def decide(
    best: dict[Pattern, int], corridor: Corridor
) -> tuple[dict[Pattern, int], int]:
    """Return the patterns with or without a corridor, and the longest hike it ends."""
    a, b, length, _ = corridor
    after, hike = dict(best), 0
    for pattern, total in best.items():
        if pattern[a] == b:
            loose = sum(end not in (CLOSED, j) for j, end in enumerate(pattern))
            if loose == 2:
                hike = max(hike, total + length)
        elif pattern[a] != CLOSED and pattern[b] != CLOSED:
            joined = join(pattern, a, b)
            after[joined] = max(after.get(joined, 0), total + length)
    return after, hike


def retire(best: dict[Pattern, int], junction: int) -> dict[Pattern, int]:
    """Return the patterns that survive once a junction has no corridor to come."""
    after: dict[Pattern, int] = {}
    for pattern, total in best.items():
        if pattern[junction] in (CLOSED, junction):
            closed = (*pattern[:junction], CLOSED, *pattern[junction + 1 :])
            after[closed] = max(after.get(closed, 0), total)
    return after


def part2(trails: Trails) -> int:
    """Return the length of the longest hike when slopes can be climbed."""
    ends = list(range(len(trails.junctions)))
    ends[0], ends[trails.goal] = trails.goal, 0  # the imaginary corridor
    best, longest, states = {tuple(ends): 0}, 0, 0
    for junction in range(len(ends)):
        for corridor in trails.corridors:
            if junction == corridor.source < corridor.target:
                best, hike = decide(best, corridor)
                longest, states = max(longest, hike), states + len(best)
                if states > MAX_STATES:
                    raise InputError("the map has too many corridors side by side")
        best = retire(best, junction)
    return longest
