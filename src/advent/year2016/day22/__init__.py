r"""Count pairs by binary search, then solve a sliding puzzle with A*.

Part one sorts the free spaces, and bisects them once for each node that holds data.

In part two, a *tile* is a node whose data fits the empty node, and the rest are walls.
Every legal move then slides a tile's data into the gap, so a state is the place of the
wanted data and the place of the gap. One edge of the search walks the gap to a side of
the data, by breadth-first search, and swaps the two. The estimate is 5 for each column
still to cross, less 2 when the gap is in the data's column.

**Input.** The nodes must fill a rectangle, and the two heading lines are optional.
Part two checks that exactly one node is empty, that any tile's data fits any tile and
no wall's does, and that no node's data can ever join another's. Walls may lie anywhere.
The search gives up when the walks of the gap have visited 1,500,000 places in all.

**Cost.** $O(n \log n)$ for part one, on $n$ nodes. Part two has $O(n)$ states and a
search of $O(n)$ for each, but takes $O(n)$ in all when the top rows are free of walls.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from advent.toolkit.errors import InputError
from advent.toolkit.grid import Point, neighbours
from advent.toolkit.parsing import read_lines
from advent.toolkit.search import breadth_first, cheapest_first

MAX_WORK = 1_500_000


class Node(NamedTuple):
    """The capacity of a node, and how much of it is in use."""

    size: int
    used: int


class State(NamedTuple):
    """Where the wanted data is, and where the empty node is."""

    data: Point
    gap: Point


def parse(text: str) -> dict[Point, Node]:
    """Return the node at each place in the grid."""
    lines = read_lines(text)
    if lines[0].text.endswith("df -h"):
        del lines[0]
    if lines and lines[0].text.startswith("Filesystem"):
        del lines[0]
    nodes = {}
    for line in lines:
        x, y, size, used, free = line.ints(
            r"/dev/grid/node-x(\d+)-y(\d+) +(\d+)T +(\d+)T +(\d+)T +\d+%",
            "a node like '/dev/grid/node-x1-y2 20T 15T 5T 75%'",
        )
        if (x, y) in nodes or used + free != size:
            raise line.error("a new node, whose used and free space make up its size")
        nodes[x, y] = Node(size, used)
    width = 1 + max((x for x, _ in nodes), default=0)
    height = 1 + max((y for _, y in nodes), default=0)
    if len(nodes) != width * height:
        raise InputError("the nodes don't fill a rectangle (is this all of them?)")
    return nodes


def part1(nodes: dict[Point, Node]) -> int:
    """Return the number of ways to choose some data and another node that it fits."""
    spaces = sorted(size - used for size, used in nodes.values())
    return sum(
        len(spaces) - bisect_left(spaces, used) - (used <= size - used)
        for size, used in nodes.values()
        if used > 0
    )


def sliding_puzzle(nodes: dict[Point, Node]) -> tuple[set[Point], State]:
    """Return the places that aren't walls and the start, if the grid is such a game."""
    gaps = [place for place, node in nodes.items() if node.used == 0]
    if len(gaps) != 1:
        raise InputError(f"expected exactly one empty node, found {len(gaps)}")
    tiles = {p for p, node in nodes.items() if node.used <= nodes[gaps[0]].size}
    walls = [node for place, node in nodes.items() if place not in tiles]
    sizes = sorted(nodes[place].size for place in tiles)
    loads = sorted(nodes[place].used for place in tiles)[1:]
    if not loads or loads[-1] > sizes[0] or any(w.used <= sizes[-1] for w in walls):
        raise InputError("the nodes don't divide into interchangeable tiles and walls")
    two_fit = len(loads) > 1 and loads[0] + loads[1] <= sizes[-1]
    if two_fit or any(wall.used + loads[0] <= wall.size for wall in walls):
        raise InputError("one node has room for the data of two")
    corner = max(x for x, _ in nodes), 0
    if corner == gaps[0] or corner not in tiles:
        raise InputError("the top right node has no data that can be moved")
    return tiles, State(corner, gaps[0])


def walks(tiles: set[Point], state: State, work: Iterator[int]) -> dict[Point, int]:
    """Return the gap's distance from each side of the data that it can get round to."""

    def steps(place: Point) -> list[Point]:
        return [p for p in neighbours(place) if p in tiles and p != state.data]

    sides, found = steps(state.data), {}
    for place, distance in breadth_first(state.gap, steps):
        if next(work) > MAX_WORK:
            raise InputError("the grid is too large to search")
        if place in sides:
            found[place] = distance
            if len(found) == len(sides):
                break
    return found


def pushes(
    tiles: set[Point], start: State, work: Iterator[int], state: State
) -> Iterator[tuple[State, int]]:
    """Yield each way to move the data one place, with the moves that it takes."""
    for side, distance in walks(tiles, state, work).items():
        if distance > 0 or state == start:  # Otherwise it undoes the last move.
            yield State(data=side, gap=state.data), distance + 1


def estimate(state: State) -> int:
    """Return a lower bound on the moves that remain just after a push."""
    column = state.data[0]
    return max(0, 5 * column - 2 * (state.gap[0] == column))


def part2(nodes: dict[Point, Node]) -> int:
    """Return the fewest moves that bring the top right node's data to the top left."""
    tiles, start = sliding_puzzle(nodes)
    edges = partial(pushes, tiles, start, count())
    for state, moves in cheapest_first(start, edges, estimate):
        if state.data == (0, 0):
            return moves
    raise InputError("the data can't be brought to the top left node")
