"""Find the longest hike by a frontier sweep, without listing the routes.

Part one backtracks with a bit set of junctions, since the slopes leave few routes.

Part two adds an edge of length 0 from the goal to the start, and looks for the longest
cycle through it. Edges are taken or left in breadth-first order. A partial choice is a
set of disjoint paths, and its future depends only on which junctions are closed and
how the paths' ends pair up, so one best length is kept for each such pattern. This is
dynamic programming over a path decomposition, and it is exact on any graph.

**Cost.** Part one visits each partial route. Part two takes $O(nmp)$ for $n$ junctions,
$m$ corridors and at most $p$ patterns at once, where $p$ grows exponentially with the
width of the frontier and not with $n$. It gives up beyond 300 junctions, or 250,000
states in either search. Real maps have 36 junctions, and need under 10,000 states.
"""

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point
from advent.toolkit.limits import limited
from advent.toolkit.search import breadth_first
from advent.year2023.day23 import Graph, Trails, is_downhill, make_graph

CLOSED = -1

Pattern = tuple[int, ...]  # for each junction: its piece's other end, itself, or CLOSED


def number_junctions(graph: Graph, start: Point) -> dict[Point, int]:
    """Return a number for each junction that can be reached, nearest first."""
    order = breadth_first(start, lambda junction: graph.get(junction, ()))
    numbers = limited(300, "the map has more than 300 junctions")
    return {junction: next(numbers) for junction, _ in order}


def part1(trails: Trails) -> int:
    """Return the length of the longest hike that obeys the slopes."""
    graph = make_graph([c for c in trails.corridors if is_downhill(trails.tiles, c)])
    bits = {j: 1 << n for j, n in number_junctions(graph, trails.start).items()}
    if trails.goal not in bits:
        raise InputError("the slopes block every path to the bottom row")
    stack, longest = [(trails.start, bits[trails.start], 0)], 0
    for _ in limited(250_001, "the map has too many routes to try them all"):
        if not stack:
            break
        here, visited, steps = stack.pop()
        if here == trails.goal:
            longest = max(longest, steps)
        for there, length in graph[here].items():
            if not visited & bits[there]:
                stack.append((there, visited | bits[there], steps + length))
    return longest


def join(pattern: Pattern, a: int, b: int) -> Pattern:
    """Return the pattern after a corridor links the pieces that end at a and b."""
    far_a, far_b = pattern[a], pattern[b]
    ends = list(pattern)
    ends[a] = ends[b] = CLOSED
    ends[far_a], ends[far_b] = far_b, far_a  # This reopens a or b if it was unused.
    return tuple(ends)


def decide(
    best: dict[Pattern, int], a: int, b: int, length: int
) -> tuple[dict[Pattern, int], int]:
    """Return the patterns with or without a corridor, and the longest hike it ends."""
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
    graph = make_graph(trails.corridors)
    numbers = number_junctions(graph, trails.start)
    ends, goal = list(numbers.values()), numbers[trails.goal]
    ends[0], ends[goal] = goal, 0  # the imaginary corridor
    best, longest, states = {tuple(ends): 0}, 0, 0
    for junction, a in numbers.items():
        for there, length in graph[junction].items():
            if a < numbers[there]:
                best, hike = decide(best, a, numbers[there], length)
                longest, states = max(longest, hike), states + len(best)
                if states > 250_000:
                    raise InputError("the map has too many corridors side by side")
        best = retire(best, a)
    return longest
